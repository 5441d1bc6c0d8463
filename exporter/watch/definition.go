package watch

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
)

// typeMeta is embedded by the answers that discovery reads.
type typeMeta struct{ Kind string }

func (t *typeMeta) named() bool { return t.Kind != "" }

// definition is what is read of a CustomResourceDefinition.
type definition struct {
	typeMeta
	Spec struct {
		Group, Scope string
		Names        struct{ Kind, Plural string }
		Versions     []definedVersion
	}
	Status struct {
		Conditions []definitionCondition
	}
}

type definitionCondition struct{ Type, Status string }

type definedVersion struct {
	Name            string
	Served, Storage bool
	Schema          struct{ OpenAPIV3Schema *property }
}

// property is a node of a schema, with only the branches that can lead to conditions.
type property struct {
	Open       bool `json:"x-kubernetes-preserve-unknown-fields"`
	Properties struct{ Status, Conditions, V1beta2, Deprecated, V1beta1 *property }
}

func (p *property) mayHoldConditions() bool {
	if p == nil {
		return false
	}
	below := p.Properties
	return p.Open || below.Conditions != nil || slices.ContainsFunc(
		[]*property{below.Status, below.V1beta2, below.Deprecated, below.V1beta1}, (*property).mayHoldConditions)
}

// servedKind returns where to watch the kind, and whether to.
func (d *definition) servedKind(known *catalog.Catalog) (servedKind, bool) {
	gk := catalog.GroupKind{Group: d.Spec.Group, Kind: d.Spec.Names.Kind}
	// No conversion webhook stands between the storage version and its data.
	i := slices.IndexFunc(d.Spec.Versions, func(v definedVersion) bool { return v.Served && v.Storage })
	if i < 0 {
		i = slices.IndexFunc(d.Spec.Versions, func(v definedVersion) bool { return v.Served })
	}
	if i < 0 || !known.Watches(gk) || !slices.Contains(d.Status.Conditions, definitionCondition{"Established", "True"}) {
		return servedKind{}, false
	}
	version := d.Spec.Versions[i]
	wanted := version.Schema.OpenAPIV3Schema.mayHoldConditions() || known.Kind(gk).NeededWithoutConditions()
	return servedKind{gk, version.Name, d.Spec.Names.Plural, d.Spec.Scope == "Namespaced"}, wanted
}
