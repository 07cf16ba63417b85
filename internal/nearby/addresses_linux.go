package nearby

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// adapters asks by the SIOCGIFCONF ioctl, which Android allows any app, and which
// lists a hotspot's interface too. Go's net.Interfaces uses netlink, which Android 11
// and later deny.
func adapters() (found []adapter) {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(socket)
	type ifreq struct {
		name    [unix.IFNAMSIZ]byte
		address unix.RawSockaddrInet4
		_       [8]byte
	}
	requests := new([64]ifreq)
	conf := struct {
		length int32
		buffer *[64]ifreq
	}{int32(unsafe.Sizeof(*requests)), requests}
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(socket), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&conf)))
	if errno != 0 {
		return nil
	}
	for _, r := range requests[:uintptr(conf.length)/unsafe.Sizeof(ifreq{})] {
		found = append(found, adapter{unix.ByteSliceToString(r.name[:]), netip.AddrFrom4(r.address.Addr)})
	}
	return found
}
