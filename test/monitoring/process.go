package monitoring

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"kube-condition-exporter/test/cluster"
)

const (
	// configFile is the one of a server's files that it is told to read.
	configFile = "config.yaml"
	// scratch stands for a server's folder in its arguments.
	scratch = "$SCRATCH"
)

// prometheusFlags returns the flags that Prometheus and Alertmanager have in common.
func prometheusFlags(storageFlag string) []string {
	return []string{"--web.listen-address=127.0.0.1:0", "--config.file=" + scratch + "/" + configFile, storageFlag + "=" + scratch + "/data"}
}

// server is a process of Prometheus, Alertmanager or VictoriaMetrics, with its scratch folder.
type server struct {
	*cluster.Process
	// URL is http://127.0.0.1:<port>.
	URL string

	dir string
}

// startServer runs binary on a new folder that holds files, and waits until it is ready.
func startServer(ctx context.Context, binary string, files map[string][]byte, args ...string) (_ *server, err error) {
	s := &server{}
	if s.dir, err = os.MkdirTemp("", "kube-condition-monitoring-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(s.dir, name), content, 0o600); err != nil {
			return nil, err
		}
	}
	for i, arg := range args {
		args[i] = strings.ReplaceAll(arg, scratch, s.dir)
	}
	if s.Process, err = cluster.StartProcess(binary, nil, args...); err != nil {
		return nil, err
	}
	if err := s.waitReady(ctx); err != nil {
		return nil, fmt.Errorf("%s is not ready %w\n%s", binary, err, s.Log())
	}
	return s, nil
}

// waitReady learns the port from the log. The kernel chose it, so no other
// process can have taken it in between.
func (s *server) waitReady(ctx context.Context) error {
	listening := regexp.MustCompile(`(?:msg="Listening on".* address=|started server at http://)(127\.0\.0\.1:\d+)[\s/]`)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return cluster.Eventually(ctx, 2*time.Minute, func() error {
		select {
		case <-s.Exited():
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

// stop kills the process, since its data is thrown away anyway.
func (s *server) stop() {
	if s.Process != nil {
		s.Kill()
	}
	os.RemoveAll(s.dir)
}
