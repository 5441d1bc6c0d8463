package cluster

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

// tether is a line of shell that kills its process once the parent is gone, so
// that a test which panics or times out leaves no server behind.
const tether = `(while kill -0 $$; do kill -0 $PPID || kill -9 $$; sleep 1; done) >/dev/null 2>&1 &`

// Process is a program that runs in the background, and never outlives this one.
type Process struct {
	cmd    *exec.Cmd
	log    logBuffer
	exited chan struct{}
}

// StartProcess runs a program with env added to IsolatedEnv.
func StartProcess(binary string, env []string, args ...string) (*Process, error) {
	p := &Process{exited: make(chan struct{})}
	p.cmd = exec.Command("/bin/sh", append([]string{"-c", tether + "\n" + `exec "$0" "$@"`, binary}, args...)...)
	p.cmd.Env = append(IsolatedEnv(), env...)
	p.cmd.Stdout, p.cmd.Stderr = &p.log, &p.log
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // Wait reports the exit code
		close(p.exited)
	}()
	return p, nil
}

// IsolatedEnv is this process's environment, less every way to the user's cluster.
func IsolatedEnv() []string {
	return append(os.Environ(), "HOME=/nonexistent", "KUBECONFIG=", "KUBERNETES_MASTER=", "KUBERNETES_SERVICE_HOST=", "KUBERNETES_SERVICE_PORT=")
}

// Exited is closed once the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Log returns all that the process has written so far.
func (p *Process) Log() string { return p.log.String() }

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Wait returns the exit code: -1 if a signal ended the process, as it does
// once timeout has passed.
func (p *Process) Wait(timeout time.Duration) int {
	select {
	case <-p.exited:
	case <-time.After(timeout):
		p.Kill()
	}
	return p.cmd.ProcessState.ExitCode()
}

// Stop sends SIGTERM and returns the exit code. It gives the process as long as a kubelet does.
func (p *Process) Stop() int {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have exited already
	return p.Wait(30 * time.Second)
}

// Kill ends the process at once.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have exited already
	<-p.exited
}

func shellQuote(word string) string {
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// FreeAddress returns a loopback host:port on which nothing listens. It leaves a
// connection in TIME_WAIT there, so that for a minute the kernel gives the port
// to nobody who asks for any, while a server can still name it.
func FreeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	address := listener.Addr().String()
	client, err := net.Dial("tcp", address)
	if err != nil {
		return "", err
	}
	defer client.Close()
	server, err := listener.Accept()
	if err != nil {
		return "", err
	}
	return address, server.Close() // the side that closes first waits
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
