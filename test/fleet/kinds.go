package fleet

// Kind is one of the fleet's kinds, at its storage version.
type Kind struct {
	Group, Version, Name, Plural string
	Namespaced                   bool
}

// APIVersion returns the kind's group and version as an object writes them.
func (k Kind) APIVersion() string { return k.Group + "/" + k.Version }

// Kinds returns the kinds of which a fleet has objects.
func Kinds() []Kind {
	const capi = "cluster.x-k8s.io"
	return []Kind{
		{capi, "v1beta2", "Cluster", "clusters", true},
		{capi, "v1beta2", "MachineDeployment", "machinedeployments", true},
		{capi, "v1beta2", "MachineSet", "machinesets", true},
		{capi, "v1beta2", "Machine", "machines", true},
		{"controlplane." + capi, "v1beta2", "KubeadmControlPlane", "kubeadmcontrolplanes", true},
		{"bootstrap." + capi, "v1beta2", "KubeadmConfig", "kubeadmconfigs", true},
		{"infrastructure." + capi, "v1beta2", "AWSCluster", "awsclusters", true},
		{"infrastructure." + capi, "v1beta2", "AWSMachine", "awsmachines", true},
		{"karpenter.sh", "v1", "NodePool", "nodepools", false},
		{"karpenter.sh", "v1", "NodeClaim", "nodeclaims", false},
	}
}
