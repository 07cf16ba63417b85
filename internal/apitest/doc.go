// Package apitest checks what the project promises to other Go modules.
//
// Its test builds and runs the program in testdata/outside as a module of its own. The folder testdata/released
// holds the public API of the last release, which `make api` compares with the present one.
package apitest
