package story

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is a custom resource as one year's releases install it.
type Kind struct {
	Group         string
	Version       string // the storage version
	Kind          string
	Plural        string
	Namespaced    bool
	HasConditions bool // whether its schema has status.conditions
}

// Kinds returns the kinds that a year's releases install, or nil for a year
// other than 2024, 2025 and 2026. Kinds that never have conditions are left out.
func Kinds(year int) []Kind {
	const (
		firstYear, lastYear = 2024, 2026
		capi                = "cluster.x-k8s.io"
		bootstrap           = "bootstrap." + capi
		controlPlane        = "controlplane." + capi
		infrastructure      = "infrastructure." + capi
		namespaced, global  = true, false
	)
	if year < firstYear || year > lastYear {
		return nil
	}
	type versions [lastYear - firstYear + 1]string // by year; empty where not installed
	var (
		ofCAPI      = versions{"v1beta1", "v1beta1", "v1beta2"}
		ofCAPA      = versions{"v1beta2", "v1beta2", "v1beta2"}
		ofKarpenter = versions{"v1beta1", "v1", "v1"}
	)
	table := []struct {
		group, kind, plural string
		namespaced          bool
		versions            versions
		conditionsSince     int
	}{
		{capi, "Cluster", "clusters", namespaced, ofCAPI, 2024},
		{capi, "ClusterClass", "clusterclasses", namespaced, ofCAPI, 2024},
		{capi, "Machine", "machines", namespaced, ofCAPI, 2024},
		{capi, "MachineDeployment", "machinedeployments", namespaced, ofCAPI, 2024},
		{capi, "MachineHealthCheck", "machinehealthchecks", namespaced, ofCAPI, 2024},
		{capi, "MachinePool", "machinepools", namespaced, ofCAPI, 2024},
		{capi, "MachineSet", "machinesets", namespaced, ofCAPI, 2024},
		{"addons." + capi, "ClusterResourceSet", "clusterresourcesets", namespaced, ofCAPI, 2024},
		{"ipam." + capi, "IPAddressClaim", "ipaddressclaims", namespaced, ofCAPI, 2024},
		{"runtime." + capi, "ExtensionConfig", "extensionconfigs", global, versions{"v1alpha1", "v1alpha1", "v1beta2"}, 2024},
		{bootstrap, "EKSConfig", "eksconfigs", namespaced, ofCAPA, 2024},
		{bootstrap, "KubeadmConfig", "kubeadmconfigs", namespaced, ofCAPI, 2024},
		{bootstrap, "NodeadmConfig", "nodeadmconfigs", namespaced, versions{"", "", "v1beta2"}, 2026},
		{controlPlane, "AWSManagedControlPlane", "awsmanagedcontrolplanes", namespaced, ofCAPA, 2024},
		{controlPlane, "KubeadmControlPlane", "kubeadmcontrolplanes", namespaced, ofCAPI, 2024},
		{controlPlane, "ROSAControlPlane", "rosacontrolplanes", namespaced, ofCAPA, 2024},
		{infrastructure, "AWSCluster", "awsclusters", namespaced, ofCAPA, 2024},
		{infrastructure, "AWSFargateProfile", "awsfargateprofiles", namespaced, ofCAPA, 2024},
		{infrastructure, "AWSMachine", "awsmachines", namespaced, ofCAPA, 2024},
		{infrastructure, "AWSMachinePool", "awsmachinepools", namespaced, ofCAPA, 2024},
		{infrastructure, "AWSMachineTemplate", "awsmachinetemplates", namespaced, ofCAPA, 2026},
		{infrastructure, "AWSManagedCluster", "awsmanagedclusters", namespaced, ofCAPA, 2025},
		{infrastructure, "AWSManagedMachinePool", "awsmanagedmachinepools", namespaced, ofCAPA, 2024},
		{infrastructure, "ROSACluster", "rosaclusters", namespaced, ofCAPA, 2025},
		{infrastructure, "ROSAMachinePool", "rosamachinepools", namespaced, ofCAPA, 2024},
		{infrastructure, "ROSANetwork", "rosanetworks", namespaced, versions{"", "", "v1beta2"}, 2026},
		{infrastructure, "ROSARoleConfig", "rosaroleconfigs", namespaced, versions{"", "", "v1beta2"}, 2026},
		{"karpenter.k8s.aws", "EC2NodeClass", "ec2nodeclasses", global, ofKarpenter, 2024},
		{"karpenter.sh", "NodeClaim", "nodeclaims", global, ofKarpenter, 2024},
		{"karpenter.sh", "NodeOverlay", "nodeoverlays", global, versions{"", "", "v1alpha1"}, 2026},
		{"karpenter.sh", "NodePool", "nodepools", global, ofKarpenter, 2025},
		{"autoscaling.x-k8s.io", "CapacityBuffer", "capacitybuffers", namespaced, versions{"", "", "v1beta1"}, 2026},
	}
	var kinds []Kind
	for _, row := range table {
		if version := row.versions[year-firstYear]; version != "" {
			kinds = append(kinds, Kind{
				Group: row.group, Version: version, Kind: row.kind, Plural: row.plural,
				Namespaced: row.namespaced, HasConditions: year >= row.conditionsSince,
			})
		}
	}
	return kinds
}

// Kinds returns the kinds of the story's year, and then any other custom
// resource that it applies, such as another provider's.
func (s *Story) Kinds() []Kind {
	kinds := Kinds(s.Year)
	for _, step := range s.steps {
		for _, object := range step.objects {
			group, version, _ := strings.Cut(text(object, "apiVersion"), "/")
			custom := strings.Contains(group, ".") // unlike v1 and policy/v1
			name := text(object, "kind")
			if !custom || slices.ContainsFunc(kinds, func(k Kind) bool { return k.Group == group && k.Kind == name }) {
				continue
			}
			metadata, _ := object["metadata"].(document)
			plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: name})
			kinds = append(kinds, Kind{
				Group: group, Version: version, Kind: name, Plural: plural.Resource,
				Namespaced: text(metadata, "namespace") != "", HasConditions: true,
			})
		}
	}
	return kinds
}
