package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/alertmanager/template"
	"github.com/prometheus/procfs"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/monitoring"
	"kube-condition-exporter/test/story"
)

// asDemo makes the test binary run the demo, which spares linking it again.
const asDemo = "RUN_AS_DEMO"

func TestMain(m *testing.M) {
	if os.Getenv(asDemo) != "" {
		main()
		return
	}
	m.Run()
}

func TestDemoPagesAndCleansUp(t *testing.T) {
	t.Parallel()
	fleet, err := story.Parse(fleetStory)
	clustertest.Must(t, err)
	d := startDemo(t)
	d.await("The fleet is up", buildTime)
	for _, alert := range fleet.AWS.Expect {
		d.await(alert.Alert+" on "+alert.Labels["name"], time.Minute)
		d.await(alert.Mentions, time.Minute)
	}
	time.Sleep(3 * time.Second) // for a false alarm to arrive too
	if pages, tickets := strings.Count(d.output(), " PAGE "), strings.Count(d.output(), " TICKET "); pages != 3 || tickets != 2 {
		t.Errorf("got %d pages and %d tickets, want 3 and 2", pages, tickets)
	}

	urls := regexp.MustCompile(`http://([^/]+)/`).FindAllStringSubmatch(d.output(), -1)
	if len(urls) != 4 {
		t.Errorf("got %d URLs, want 4", len(urls))
	}
	for _, url := range urls {
		if host, _, _ := net.SplitHostPort(url[1]); host != "127.0.0.1" {
			t.Errorf("%s is not on loopback", url[0])
		}
	}
	// The page's command is there to be pasted.
	kubeconfig := regexp.MustCompile(`KUBECONFIG=\S+`).FindString(d.output())
	binaries, err := cluster.Binaries(t.Context())
	clustertest.Must(t, err)
	commands := regexp.MustCompile(`\$ kubectl (.*)`).FindAllStringSubmatch(d.output(), -1)
	if all := strings.Count(d.output(), " $ "); all != len(fleet.AWS.Expect) || len(commands) != 2 {
		t.Errorf("got %d commands, %d of them of kubectl, want one per alert, and 2", all, len(commands))
	}
	for _, command := range commands {
		kubectl := exec.Command(filepath.Join(binaries, "kubectl"), append(strings.Fields(command[1]), "--cache-dir="+t.TempDir())...)
		kubectl.Env = append(cluster.IsolatedEnv(), kubeconfig)
		if out, err := kubectl.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", command[0], err, out)
		}
	}

	d.stop(-d.cmd.Process.Pid, syscall.SIGINT) // a terminal signals the whole group
}

func TestDemoCleansUpDuringStart(t *testing.T) {
	t.Parallel()
	for _, stage := range []string{"Building", "Starting a local etcd", "The fleet is up"} {
		t.Run(stage, func(t *testing.T) {
			d := startDemo(t)
			d.await(stage, buildTime)
			time.Sleep(300 * time.Millisecond)
			d.stop(d.cmd.Process.Pid, syscall.SIGTERM)
		})
	}
}

func TestMessagesCannotSteerTheTerminal(t *testing.T) {
	n := monitoring.Notification{
		Data:  template.Data{Receiver: monitoring.Page},
		Title: "a\x1b[2Jb",
		Text:  "größe\tc\r\a\u009b\u202e\xff\n00:00:00 UTC PAGE  forged",
	}
	const want = "\n03:04:05 UTC PAGE  a�[2Jb\n    größe c�����\n    00:00:00 UTC PAGE  forged\n"
	if got := format(n, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABusyPortIsLeftAlone(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	clustertest.Must(t, err)
	address := listener.Addr().String()
	if got := ifFree(address); got != "" {
		t.Errorf("chose %s, which is in use", got)
	}
	listener.Close()
	if got := ifFree(address); got != address {
		t.Errorf("chose %q, though %s is free", got, address)
	}
}

// buildTime allows for cold caches.
const buildTime = 15 * time.Minute

// demo is a run of the demo in a session and a temporary folder of its own.
type demo struct {
	t           *testing.T
	cmd         *exec.Cmd
	tmp, stdout string
	exited      chan struct{}
}

func startDemo(t *testing.T) *demo {
	d := &demo{t: t, tmp: t.TempDir(), stdout: filepath.Join(t.TempDir(), "stdout"), exited: make(chan struct{})}
	stdout, err := os.Create(d.stdout)
	clustertest.Must(t, err)
	defer stdout.Close()
	d.cmd = exec.Command(os.Args[0])
	d.cmd.Env = append(os.Environ(), asDemo+"=1", "TMPDIR="+d.tmp)
	d.cmd.Stdout, d.cmd.Stderr = stdout, stdout
	d.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	clustertest.Must(t, d.cmd.Start())
	go func() {
		_ = d.cmd.Wait() // stop checks the exit code
		close(d.exited)
	}()
	t.Cleanup(func() {
		_ = d.cmd.Process.Signal(syscall.SIGTERM) // it has exited, unless the test failed
		<-d.exited
		t.Log(d.output())
	})
	return d
}

func (d *demo) output() string {
	text, err := os.ReadFile(d.stdout)
	clustertest.Must(d.t, err)
	return string(text)
}

func (d *demo) await(text string, timeout time.Duration) {
	d.t.Helper()
	clustertest.Must(d.t, cluster.Eventually(d.t.Context(), timeout, func() error {
		select {
		case <-d.exited:
			d.t.Fatalf("the demo ended early: %s", d.cmd.ProcessState)
		default:
		}
		if !strings.Contains(d.output(), text) {
			return fmt.Errorf("the demo has not printed %q", text)
		}
		return nil
	}))
}

// stop sends a signal, and demands a clean exit that leaves no file and no process.
func (d *demo) stop(pid int, signal syscall.Signal) {
	d.t.Helper()
	clustertest.Must(d.t, syscall.Kill(pid, signal))
	select {
	case <-d.exited:
	case <-time.After(2 * time.Minute):
		_ = d.cmd.Process.Kill() // the next check fails
		<-d.exited
	}
	if !d.cmd.ProcessState.Success() {
		d.t.Errorf("the demo ended with %s", d.cmd.ProcessState)
	}
	if left, err := os.ReadDir(d.tmp); err != nil || len(left) > 0 {
		d.t.Errorf("files are left: %v %v", left, err)
	}
	clustertest.Must(d.t, cluster.Eventually(d.t.Context(), 10*time.Second, d.noProcessLeft))
}

// noProcessLeft looks for members of the demo's session, which every descendant
// is, whatever its process group. Only Linux lists them.
func (d *demo) noProcessLeft() error {
	if runtime.GOOS != "linux" {
		d.t.Skip("the rest passed, but finding leftover processes needs /proc")
	}
	processes, err := procfs.AllProcs()
	clustertest.Must(d.t, err)
	for _, process := range processes {
		if stat, err := process.Stat(); err == nil && stat.Session == d.cmd.Process.Pid && stat.State != "Z" {
			return fmt.Errorf("%s is still running, as process %d", stat.Comm, stat.PID)
		}
	}
	return nil
}
