package resource

import (
	"testing"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
)

func TestNamesThatAWSWouldRefuseAreDropped(t *testing.T) {
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	decoder := NewDecoder(known.Kind(catalog.GroupKind{Group: "controlplane.cluster.x-k8s.io", Kind: "AWSManagedControlPlane"}), Options{Catalog: known})
	for spec, want := range map[string]AWS{
		`{"region": "us-gov-west-1", "eksClusterName": "team_a-1"}`:   {Region: "us-gov-west-1", Cluster: "team_a-1"},
		`{"region": "host.example/", "eksClusterName": "a; reboot"}`:  {},
		`{"region": "--debug", "eksClusterName": "file://notes.txt"}`: {},
	} {
		o, _, err := decoder.Decode(jx.DecodeStr(`{"metadata": {"name": "a"}, "spec": ` + spec + `}`))
		if err != nil || *o.AWS != want {
			t.Errorf("%s gave %+v, %v", spec, o.AWS, err)
		}
	}
}
