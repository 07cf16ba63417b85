<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.sixtyfour.chess">
	<!-- At target 36, Android stops calling onBackPressed, which Fyne relies on, unless
		android:enableOnBackInvokedCallback is false. The stand-in SDK lacks that attribute. -->
	<uses-sdk android:minSdkVersion="23" android:targetSdkVersion="35" />
	<!-- For nearby games and Lichess: Android asks for it for any socket. -->
	<uses-permission android:name="android.permission.INTERNET" />

	<!-- Android's own backup would send games and password hashes to Google, and nothing
		leaves the phone unless the player sends it. -->
	<application android:label="Sixty-Four" android:icon="@mipmap/ic_launcher"
		android:extractNativeLibs="true" android:allowBackup="false">
		<!-- Fyne's activity cannot see an intent that comes while it runs, so this one
			takes it, hands it to Go and brings the other to the front. The fyne tool
			wants its own activity last. -->
		<activity android:name="android.app.NativeActivity"
			android:exported="true"
			android:excludeFromRecents="true"
			android:taskAffinity=""
			android:theme="@android:style/Theme.Translucent.NoTitleBar">
			<meta-data android:name="android.app.lib_name" android:value="sixtyfour" />
			<meta-data android:name="android.app.func_name" android:value="sixtyfour_onReceive" />
			<intent-filter>
				<action android:name="android.intent.action.VIEW" />
				<category android:name="android.intent.category.DEFAULT" />
				<data android:scheme="content" />
				<data android:mimeType="application/x-chess-pgn" />
				<data android:mimeType="application/vnd.chess-pgn" />
				<!-- What many apps call a PGN file. -->
				<data android:mimeType="application/octet-stream" />
				<data android:mimeType="text/plain" />
			</intent-filter>
			<intent-filter>
				<action android:name="android.intent.action.SEND" />
				<category android:name="android.intent.category.DEFAULT" />
				<data android:mimeType="application/x-chess-pgn" />
				<data android:mimeType="application/vnd.chess-pgn" />
				<data android:mimeType="application/octet-stream" />
				<data android:mimeType="text/plain" />
			</intent-filter>
		</activity>
		<activity android:name="org.golang.app.GoNativeActivity"
			android:exported="true"
			android:launchMode="singleTask"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|keyboard|navigation|density|fontScale|uiMode"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="sixtyfour" />
			<meta-data android:name="android.app.func_name" android:value="sixtyfour_onCreate" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
