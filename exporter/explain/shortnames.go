package explain

import (
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/watch"
)

// shortNames are those of Cluster API's, CAPA's and Karpenter's CRDs, for when no API server can be asked.
var shortNames = map[string]string{
	"cl": "Cluster", "cc": "ClusterClass", "ext": "ExtensionConfig", "kcp": "KubeadmControlPlane", "ma": "Machine", "md": "MachineDeployment",
	"mhc": "MachineHealthCheck", "mhcs": "MachineHealthCheck", "mp": "MachinePool", "ms": "MachineSet",
	"awsc": "AWSCluster", "awsfp": "AWSFargateProfile", "awsm": "AWSMachine", "awsmp": "AWSMachinePool", "awsmt": "AWSMachineTemplate",
	"awsmc": "AWSManagedCluster", "awsmcp": "AWSManagedControlPlane", "awsmmp": "AWSManagedMachinePool", "eksc": "EKSConfig",
	"rosac": "ROSACluster", "rosacp": "ROSAControlPlane", "rosamp": "ROSAMachinePool", "rosanet": "ROSANetwork", "rosarole": "ROSARoleConfig",
	"ec2nc": "EC2NodeClass", "ec2ncs": "EC2NodeClass", "overlays": "NodeOverlay", "cb": "CapacityBuffer",
	"no": "Node",
}

// lookupTimeout is short, and a failed lookup silent, because the reading that follows reports what is wrong.
const lookupTimeout = 5 * time.Second

// ExpandShortNames asks the API server about each kind that is not built in. The selection can be nil.
func (s *Selection) ExpandShortNames(ctx context.Context, config *rest.Config, known *catalog.Catalog) {
	builtIn := append(known.NamedKinds(), catalog.GroupKind{Kind: "Node"})
	if s == nil || !slices.ContainsFunc(s.Targets, func(t Target) bool { return !slices.ContainsFunc(builtIn, t.calls) }) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	served, _ := watch.KindsByName(ctx, config, known)
	for i, target := range s.Targets {
		if gk, found := served[strings.ToLower(target.Kind)]; found {
			s.Targets[i].Kind = gk.String()
		}
	}
}
