// Package cluster runs a real kube-apiserver on an embedded etcd, and the
// exporter against it, for tests, the demo and the benchmark. All of it listens
// on loopback, and none of it reads the user's kubeconfig.
package cluster

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"go.etcd.io/etcd/server/v3/embed"
	"k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// Options changes how the API server runs. RBAC is always on.
type Options struct {
	// NoStreamingLists turns the WatchList feature off, so that informers
	// start with a plain LIST.
	NoStreamingLists bool
	// Flags are added to kube-apiserver's, by name without the dashes.
	Flags map[string]string
}

// Cluster is a running control plane with no controllers and no nodes.
type Cluster struct {
	// Config and Kubeconfig, a path, both have an administrator's rights.
	Config     *rest.Config
	Kubeconfig string
	// Client is an administrator's client for the built-in kinds.
	Client kubernetes.Interface
	// CRDClient is an administrator's client for CRDs.
	CRDClient clientset.Interface
	// Kubectl is the path of a kubectl that matches the server.
	Kubectl string
	// Dir is a scratch folder that Stop removes.
	Dir string

	etcd      *embed.Etcd
	server    *envtest.APIServer
	serverLog logBuffer

	mu      sync.RWMutex
	plurals map[schema.GroupKind]string
}

// Start returns a cluster that is ready for requests. It has no CRDs.
func Start(ctx context.Context, options Options) (*Cluster, error) {
	binaries, err := Binaries(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "kube-condition-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{
		Kubectl: filepath.Join(binaries, "kubectl"),
		Dir:     dir,
		plurals: map[schema.GroupKind]string{},
	}
	if err := c.start(ctx, filepath.Join(binaries, "kube-apiserver"), options); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

func (c *Cluster) start(ctx context.Context, binary string, options Options) (err error) {
	if c.etcd, err = startEtcd(ctx, filepath.Join(c.Dir, "etcd")); err != nil {
		return fmt.Errorf("starting etcd: %w", err)
	}
	launcher := filepath.Join(c.Dir, "kube-apiserver")
	script := "#!/bin/sh\n" + tether + "\nexec " + shellQuote(binary) + ` "$@"` + "\n"
	if err := writeExecutable(launcher, script); err != nil {
		return err
	}
	// envtest.Environment would start an etcd of its own, and would turn to the
	// user's cluster if USE_EXISTING_CLUSTER were set. Its APIServer does neither.
	c.server = &envtest.APIServer{
		Path:         launcher,
		CertDir:      c.Dir,
		EtcdURL:      &url.URL{Scheme: "http", Host: c.etcd.Clients[0].Addr().String()},
		StartTimeout: 3 * time.Minute,
		StopTimeout:  time.Second,
		Out:          &c.serverLog,
		Err:          &c.serverLog,
	}
	flags := c.server.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		Set("feature-gates", "WatchList="+strconv.FormatBool(!options.NoStreamingLists))
	for name, value := range options.Flags {
		flags.Append(name, value)
	}
	if err := c.StartAPIServer(); err != nil {
		return err
	}

	if c.Config, err = c.userConfig(envtest.User{Name: "admin", Groups: []string{"system:masters"}}); err != nil {
		return err
	}
	if c.Kubeconfig, err = WriteKubeconfig(c.Dir, c.Config); err != nil {
		return err
	}
	if c.Client, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	c.CRDClient, err = clientset.NewForConfig(c.Config)
	return err
}

// StartAPIServer undoes StopAPIServer: the port, certificates and data are the same.
func (c *Cluster) StartAPIServer() error {
	if err := c.server.Start(); err != nil {
		return fmt.Errorf("starting kube-apiserver: %w\n%s", err, c.serverLog.tail())
	}
	return nil
}

// StopAPIServer ends the API server. Put and Delete go on working.
func (c *Cluster) StopAPIServer() error {
	// Open watches hold a graceful stop for a minute. envtest kills the server
	// at StopTimeout and calls that an error, so the port is the judge.
	_ = c.server.Stop()
	return Eventually(context.Background(), 30*time.Second, func() error {
		if conn, err := net.Dial("tcp", c.server.HostPort()); err == nil {
			conn.Close()
			return fmt.Errorf("kube-apiserver still listens on %s", conn.RemoteAddr())
		}
		return nil
	})
}

// Stop ends both servers and removes their files.
func (c *Cluster) Stop() {
	if c.server != nil {
		_ = c.server.Stop() // see StopAPIServer
	}
	if c.etcd != nil {
		c.etcd.Close()
	}
	os.RemoveAll(c.Dir)
}
