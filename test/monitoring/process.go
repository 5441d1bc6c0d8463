package monitoring

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"kube-condition-exporter/test/cluster"
)

// server is a process of Prometheus or Alertmanager, with its scratch folder.
type server struct {
	// URL is http://127.0.0.1:<port>.
	URL string

	dir    string
	cmd    *exec.Cmd
	exited chan struct{}
}

// startServer runs binary in a new folder that holds files, and waits until it is ready.
func startServer(ctx context.Context, binary string, files map[string][]byte, args ...string) (_ *server, err error) {
	s := &server{exited: make(chan struct{})}
	if s.dir, err = os.MkdirTemp("", "kube-condition-monitoring-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("starting %s: %w\n%s", binary, err, s.Log())
			s.stop()
		}
	}()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(s.dir, name), content, 0o600); err != nil {
			return nil, err
		}
	}
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := exec.Command(binary, append(args, "--web.listen-address=127.0.0.1:0")...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.dir, log, log
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s.cmd = cmd
	go func() {
		_ = cmd.Wait() // the log tells why
		close(s.exited)
	}()
	return s, s.waitReady(ctx)
}

// waitReady learns the port from the log. The kernel chose it, so no other
// process can have taken it in between.
func (s *server) waitReady(ctx context.Context) error {
	listening := regexp.MustCompile(`msg="Listening on".* address=(127\.0\.0\.1:\d+)\s`)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return cluster.Eventually(ctx, 2*time.Minute, func() error {
		select {
		case <-s.exited:
			cancel()
			return errors.New("it exited")
		default:
		}
		address := listening.FindStringSubmatch(s.Log())
		if address == nil {
			return errors.New("it does not listen")
		}
		s.URL = "http://" + address[1]
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+"/-/ready", nil)
		if err != nil {
			return err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("/-/ready answers %s", response.Status)
		}
		return nil
	})
}

// Log returns all that the process has written so far.
func (s *server) Log() string {
	text, _ := os.ReadFile(filepath.Join(s.dir, "log")) // absent if it never started
	return string(text)
}

// stop kills the process, since its data is thrown away anyway.
func (s *server) stop() {
	if s.cmd != nil {
		_ = s.cmd.Process.Kill() // it may have exited already
		<-s.exited
	}
	os.RemoveAll(s.dir)
}
