package catalog

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// providerKind finds a kind of the providers' tables, which leave its group out.
func providerKind(catalog *Catalog, name string) *Kind {
	group := "infrastructure.cluster.x-k8s.io"
	switch {
	case name == "Machine":
		group = "cluster.x-k8s.io"
	case name == "RKE2ControlPlane", name == "TalosControlPlane":
		group = "controlplane.cluster.x-k8s.io"
	case strings.HasSuffix(name, "Config"):
		group = "bootstrap.cluster.x-k8s.io"
	case strings.HasPrefix(name, "vmware/"):
		group = "vmware." + group
	}
	return catalog.Kind(GroupKind{group, strings.TrimPrefix(name, "vmware/")})
}

// findingsRead words a Meaning as the tables' last column does.
func findingsRead(m Meaning) string {
	if m.Reading == OK {
		return "-"
	}
	words := m.Reading.String() + " " + signalNames[m.Signal]
	if m.NormalEarly {
		words += " early"
	}
	return words
}

// reportsOf returns every pairing of a row's types and reasons. A dash is an empty cell.
func reportsOf(row []string) (reports []Report) {
	status, severity, _ := strings.Cut(row[2], "/")
	for conditionType := range strings.FieldsSeq(row[1]) {
		for reason := range strings.FieldsSeq(row[3]) {
			reports = append(reports, Report{
				Type: conditionType, Status: status, Severity: severity,
				Reason: strings.TrimPrefix(reason, "-"), Message: strings.TrimPrefix(row[4], "-"),
			})
		}
	}
	return reports
}

func TestProvidersConditionsHaveTheirMeaning(t *testing.T) {
	catalog := load(t, "")
	for _, provider := range []string{"capz", "capg", "capv", "capo", "metal3", "rke2", "talos"} {
		content, err := os.ReadFile(filepath.Join("testdata", "providers", provider+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
			row := strings.Split(line, "\t")
			for kind := range strings.FieldsSeq(row[0]) {
				for _, report := range reportsOf(row) {
					got := providerKind(catalog, kind).Classify(report)
					if got.State.String() != row[5] || findingsRead(got) != row[6] {
						t.Errorf("%s %+v is %s and read as %q, want %s and %q", kind, report, got.State, findingsRead(got), row[5], row[6])
					}
				}
			}
		}
	}
}

func TestProvidersKindsHaveTheirRole(t *testing.T) {
	catalog := load(t, "")
	for role, kinds := range map[Role]string{
		ControlPlane: "AzureManagedControlPlane AzureASOManagedControlPlane GCPManagedControlPlane RKE2ControlPlane TalosControlPlane",
		Nodegroup:    "AzureMachinePool AzureManagedMachinePool AzureASOManagedMachinePool GCPMachinePool GCPManagedMachinePool",
		Bootstrap:    "RKE2Config TalosConfig",
		Infrastructure: `AzureCluster AzureMachine AzureMachinePoolMachine GCPManagedCluster VSphereCluster VSphereMachine VSphereVM
			vmware/VSphereCluster vmware/VSphereMachine OpenStackCluster OpenStackMachine OpenStackServer Metal3Cluster Metal3Machine`,
		Standalone: `AzureASOManagedCluster AzureClusterIdentity
			AzureManagedControlPlaneTemplate AzureManagedMachinePoolTemplate GCPManagedControlPlaneTemplate GKEConfig
			VSphereClusterIdentity VSphereDeploymentZone VSphereFailureDomain VSphereMachineTemplate vmware/VSphereMachineTemplate
			vmware/ProviderServiceAccount OpenStackFloatingIPPool OpenStackMachineTemplate Metal3Data Metal3DataClaim Metal3Remediation`,
	} {
		for kind := range strings.FieldsSeq(kinds) {
			if got := providerKind(catalog, kind).Role; got != role {
				t.Errorf("%s has the role %s, want %s", kind, roleNames[got], roleNames[role])
			}
		}
	}
}

func TestANamedPoolOrControlPlaneIsWatchedWithoutConditions(t *testing.T) {
	catalog := load(t, "")
	for kind, want := range map[string]bool{
		"AzureASOManagedControlPlane": true, "AzureASOManagedMachinePool": true, "AzureASOManagedCluster": false, "UnheardOfMachinePool": false,
	} {
		if got := providerKind(catalog, kind).NeededWithoutConditions(); got != want {
			t.Errorf("%s is needed: %t", kind, got)
		}
	}
}

func TestOnlyRefusalsAmongGKEsErrorsAreUpdates(t *testing.T) {
	catalog := load(t, "")
	const configUpdate = "Reconcile error - node pool config update (either version/labels) failed: rpc error: "
	for _, c := range []struct {
		kind, message string
		refusal       bool
	}{
		{"GCPManagedControlPlane", "Reconcile error - rpc error: code = InvalidArgument desc = no such version", true},
		{"GCPManagedControlPlane", "Reconcile error - rpc error: code = PermissionDenied desc = it may be a read", false},
		{"GCPManagedMachinePool", configUpdate + "code = InvalidArgument desc = no such version", true},
		{"GCPManagedMachinePool", configUpdate + "code = PermissionDenied desc = no right to update", true},
		{"GCPManagedMachinePool", configUpdate + "code = Unavailable desc = try again", false},
		{"GCPManagedMachinePool", "Reconcile error - rpc error: code = Unauthenticated desc = expired", false},
	} {
		if got := providerKind(catalog, c.kind).EventSignal(c.kind+"Reconcile", c.message); (got != 0) != c.refusal {
			t.Errorf("%s %q has the signal %q, want a refusal: %t", c.kind, c.message, signalNames[got], c.refusal)
		}
	}
}
