package cluster

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"strings"
	"sync"
	"syscall"
	"time"
)

// tether is a line of shell that kills its process once the parent is gone, so
// that a test which panics or times out leaves no server behind.
const tether = `(while kill -0 $$; do kill -0 $PPID || kill -9 $$; sleep 1; done) >/dev/null 2>&1 &`

func shellQuote(word string) string {
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// FreeAddress returns a loopback host:port on which nothing listens.
func FreeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	return listener.Addr().String(), nil
}

// Eventually calls check until it returns nil. Once timeout has passed or ctx
// has ended, it returns check's last error.
func Eventually(ctx context.Context, timeout time.Duration, check func() error) error {
	start := time.Now()
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 500*time.Millisecond) {
		err := check()
		if err == nil {
			return nil
		}
		if ctx.Err() != nil || time.Since(start) > timeout {
			return fmt.Errorf("after %s: %w", time.Since(start).Round(time.Second), err)
		}
		time.Sleep(pause)
	}
}

// logBuffer collects a process's output while others read it.
type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (b *logBuffer) tail() string {
	text := b.String()
	return text[max(0, len(text)-4000):]
}

// writeExecutable keeps other goroutines from forking meanwhile: a child that
// inherited the open file would make running it fail with "text file busy".
func writeExecutable(path, text string) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, []byte(text), 0o755)
}
