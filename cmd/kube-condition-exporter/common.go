package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/common/version"
	"k8s.io/apimachinery/pkg/util/validation"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // for kubeconfigs that name it
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"kube-condition-exporter/exporter/catalog"
)

// commonFlags say which cluster to read, and how to read it.
type commonFlags struct {
	kubeconfig, context string
	namespaceLists      []string
	clusterName         string
	configFile          string
}

func addCommonFlags(app *kingpin.Application) *commonFlags {
	f := &commonFlags{}
	app.Flag("kubeconfig", "Path of a kubeconfig. By default $KUBECONFIG, ~/.kube/config or the pod's service account.").
		PlaceHolder("FILE").StringVar(&f.kubeconfig)
	app.Flag("context", "The kubeconfig context to use, if not the current one.").PlaceHolder("NAME").StringVar(&f.context)
	app.Flag("namespaces", "Read only these namespaces, separated by commas. Leaves out cluster-scoped kinds, such as Karpenter's.").
		PlaceHolder("LIST").StringsVar(&f.namespaceLists)
	app.Flag("cluster-name", "The cluster_name of objects that name no cluster, such as Karpenter's.").PlaceHolder("NAME").StringVar(&f.clusterName)
	app.Flag("config.file", "Path of a config file: thresholds, kinds to watch, and conditions to add to the catalog.").
		PlaceHolder("FILE").StringVar(&f.configFile)
	return f
}

func (f *commonFlags) catalog() (*catalog.Catalog, error) {
	if f.configFile == "" {
		return catalog.Load(nil)
	}
	content, err := os.ReadFile(f.configFile)
	if err != nil {
		return nil, fmt.Errorf("--config.file: %w", err)
	}
	loaded, err := catalog.Load(content)
	if err != nil {
		return nil, fmt.Errorf("config file %s: %w", f.configFile, err)
	}
	return loaded, nil
}

func (f *commonFlags) namespaces() ([]string, error) {
	names := strings.FieldsFunc(strings.Join(f.namespaceLists, ","), func(r rune) bool { return r == ',' || r == ' ' })
	for _, name := range names {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return nil, fmt.Errorf("--namespaces: %q is not a namespace's name: use lower-case letters, digits and '-', and commas between names", name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (f *commonFlags) restConfig() (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = f.kubeconfig, nil // a migration would write to the user's home
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: f.context}).ClientConfig()
	switch {
	case clientcmd.IsEmptyConfig(err):
		return nil, errors.New("no cluster to read: found no kubeconfig with a current context, and this is not a pod with a service account. " +
			"Pass --kubeconfig, or set KUBECONFIG")
	case err != nil:
		return nil, fmt.Errorf("cannot use the kubeconfig: %w. Check --kubeconfig and --context", err)
	}
	config.UserAgent = version.ComponentUserAgent(program)
	return config, nil
}
