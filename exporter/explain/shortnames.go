package explain

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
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
	groups, _ := discover(ctx, config)
	for _, group := range groups {
		for _, version := range group.Versions {
			for _, r := range version.Resources {
				gk := catalog.GroupKind{Group: group.Metadata.Name, Kind: r.ResponseKind.Kind}
				for i, target := range s.Targets {
					if name := strings.ToLower(target.Kind); (name == r.Resource || slices.Contains(r.ShortNames, name)) && known.Watches(gk) {
						s.Targets[i].Kind = gk.String()
					}
				}
			}
		}
	}
}

// discoveredGroup is what is read of an APIGroupDiscovery.
type discoveredGroup struct {
	Metadata struct{ Name string }
	Versions []struct {
		Resources []struct {
			Resource     string
			ResponseKind struct{ Kind string }
			ShortNames   []string
		}
	}
}

// discover makes one request for aggregated discovery. client-go's client for
// that would link all of OpenAPI into the exporter.
func discover(ctx context.Context, config *rest.Config) ([]discoveredGroup, error) {
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.JoinPath("apis").String(), nil)
	if err != nil {
		return nil, err
	}
	const accept = "application/json;g=apidiscovery.k8s.io;as=APIGroupDiscoveryList;v="
	request.Header.Set("Accept", accept+"v2,"+accept+"v2beta1")
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var list struct{ Items []discoveredGroup }
	err = json.NewDecoder(response.Body).Decode(&list)
	return list.Items, err
}
