package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/exporter/explain"
)

// selectionFlags are kubectl's ways to say which objects are meant.
type selectionFlags struct {
	common        *commonFlags
	objects       []string
	selector      string
	allNamespaces bool
}

func addSelectionFlags(command *kingpin.CmdClause, common *commonFlags, objectsHelp string) *selectionFlags {
	f := &selectionFlags{common: common}
	command.Flag("namespace", "The same as --namespaces.").Short('n').PlaceHolder("NAME").StringsVar(&common.namespaceLists)
	command.Flag("all-namespaces", "Read all namespaces, whatever -n says. That is the default.").Short('A').BoolVar(&f.allNamespaces)
	command.Flag("selector", "Select objects by their labels, such as team=payments.").Short('l').PlaceHolder("LABELS").StringVar(&f.selector)
	command.Arg("kind/name", objectsHelp).HintAction(f.completions).StringsVar(&f.objects)
	return f
}

// options reports every mistake at once. The selection is nil if nothing in particular is meant.
func (f *selectionFlags) options() (explain.Options, *explain.Selection, error) {
	known, catalogErr := f.common.catalog()
	namespaces, namespacesErr := f.common.namespaces()
	if f.allNamespaces {
		namespaces = nil
	}
	targets, targetsErr := explain.ParseTargets(f.objects)
	mistakes, selection := []error{catalogErr, namespacesErr, targetsErr}, &explain.Selection{Targets: targets}
	if f.selector != "" {
		var err error
		if selection.Labels, err = labels.Parse(f.selector); err != nil {
			mistakes = append(mistakes, fmt.Errorf("--selector: %w", err))
		}
	} else if len(targets) == 0 {
		selection = nil
	}
	return explain.Options{Catalog: known, ClusterName: f.common.clusterName, Namespaces: namespaces}, selection, errors.Join(mistakes...)
}

// completions offers the cluster's objects to a shell, which has no place for an error.
func (f *selectionFlags) completions() []string {
	f.objects = nil // the last is only half typed
	options, _, optionsErr := f.options()
	config, err := f.common.restConfig()
	if optionsErr != nil || err != nil {
		return nil
	}
	const patience = 3 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	snapshot, err := explain.ReadCluster(ctx, config, options, patience)
	if err != nil {
		return nil
	}
	return snapshot.Targets()
}
