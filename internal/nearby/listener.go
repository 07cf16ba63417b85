package nearby

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"sync/atomic"

	"golang.org/x/net/netutil"
)

// listener serves one address.
type listener struct {
	socket net.Listener
	server *http.Server
	failed atomic.Bool // as when iOS has taken the socket away
}

const mostConnections = 32

// serve starts an HTTP server on a socket. Its WebSockets are closed when ctx is done.
func serve(ctx context.Context, socket net.Listener, routes http.Handler) *listener {
	l := &listener{socket: socket, server: &http.Server{
		Handler:        routes,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ErrorLog:       log.New(io.Discard, "", 0),
		ReadTimeout:    linkTimeout,
		WriteTimeout:   2 * linkTimeout,
		MaxHeaderBytes: 16 << 10,
	}}
	l.server.SetKeepAlivesEnabled(false) // idle connections would keep the friend out
	go func() {
		_ = l.server.Serve(netutil.LimitListener(socket, mostConnections))
		l.failed.Store(true)
	}()
	return l
}

func (l *listener) close() {
	_ = l.socket.Close() // the server may not know it yet
	_ = l.server.Close()
}
