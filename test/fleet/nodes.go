package fleet

import (
	"fmt"
	"strings"

	"kube-condition-exporter/test/story"
)

// imagesPerNode is the most that a kubelet reports by default. They are most of a Node's 14 kB.
const imagesPerNode = 50

// Node returns a ready Node for machine i. Its name is that of no claim's Node, which costs a watcher the same.
func (f *Fleet) Node(i int) Object {
	d, since := f.dice(nodeStream, i), timestamp(f.options.Now.Add(-day))
	name := fmt.Sprintf("ip-10-%d-%d-%d.eu-west-1.compute.internal", 1+i>>16, i>>8&255, i&255)
	repeat := func(n int, item func(int) string) string {
		items := make([]string, n)
		for i := range items {
			items[i] = item(i)
		}
		return strings.Join(items, ",")
	}
	labels := repeat(35, func(i int) string { return fmt.Sprintf(`"karpenter.k8s.aws/label-%d":%q`, i, d.text(nameAlphabet, 8)) })
	conditions := repeat(4, func(i int) string {
		return fmt.Sprintf(`{"type":%q,"status":%q,"reason":"Kubelet","message":"kubelet is posting its status","lastHeartbeatTime":%q,"lastTransitionTime":%[3]q}`,
			[]string{"MemoryPressure", "DiskPressure", "PIDPressure", "Ready"}[i], []string{"False", "True"}[i/3], since)
	})
	images := repeat(imagesPerNode, func(i int) string {
		return fmt.Sprintf(`{"names":["registry.example.com/shop/service-%d@sha256:%s","registry.example.com/shop/service-%[1]d:v1.2.3"],"sizeBytes":123456789}`,
			i, d.text(hexAlphabet, 64))
	})
	return Object{Kind: story.Kind{Version: "v1", Kind: "Node", Plural: "nodes"}, Name: name, JSON: fmt.Appendf(nil,
		`{"apiVersion":"v1","kind":"Node","metadata":{"name":%q,"uid":%q,"creationTimestamp":%q,"labels":{%s},"managedFields":[{"fieldsV1":{%[4]s}}]},`+
			`"spec":{"providerID":"aws:///eu-west-1a/i-%s"},"status":{"conditions":[%s],"images":[%s]}}`,
		name, d.uid(), since, labels, d.awsID(), conditions, images)}
}
