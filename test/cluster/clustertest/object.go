package clustertest

import (
	"encoding/json"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Fields is a JSON object.
type Fields = map[string]any

// Object is a custom resource whose spec and status can be anything.
type Object struct {
	metav1.TypeMeta
	metav1.ObjectMeta `json:"metadata"`

	Spec   Fields `json:"spec,omitempty"`
	Status Fields `json:"status,omitempty"`
}

// JSON returns the object for Cluster.Put.
func (o Object) JSON() []byte {
	text, err := json.Marshal(o)
	if err != nil {
		panic(err) // a mistake in a test's literal
	}
	return text
}

// New returns a day-old object with the given status conditions.
func New(apiVersion, kind, namespace, name string, conditions ...Fields) Object {
	object := Object{
		TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: name, UID: types.UID(kind + "-" + namespace + "-" + name),
			Generation: 1, CreationTimestamp: metav1.NewTime(time.Now().Add(-24 * time.Hour)),
		},
	}
	if len(conditions) > 0 {
		object.Status = Fields{"conditions": conditions}
	}
	return object
}

// Condition returns a condition whose status last changed an hour ago.
func Condition(conditionType, status, reason, message string) Fields {
	return Fields{
		"type": conditionType, "status": status, "reason": reason, "message": message,
		"lastTransitionTime": metav1.NewTime(time.Now().Add(-time.Hour)),
	}
}

// Machine returns a Machine of 2026 that has been up, in the pool "workers" of
// the cluster "shop". Without conditions it is healthy.
func Machine(namespace, name string, conditions ...Fields) Object {
	if len(conditions) == 0 {
		conditions = []Fields{Condition("Ready", "True", "Ready", "")}
	}
	machine := New("cluster.x-k8s.io/v1beta2", "Machine", namespace, name, conditions...)
	machine.Labels = map[string]string{"cluster.x-k8s.io/cluster-name": "shop", "cluster.x-k8s.io/deployment-name": "workers"}
	machine.Spec = Fields{"clusterName": "shop"}
	machine.Status["nodeRef"] = Fields{"name": "node-" + name}
	machine.Status["initialization"] = Fields{"bootstrapDataSecretCreated": true, "infrastructureProvisioned": true}
	return machine
}

// DrainThreshold is how long a drain may take by default.
const DrainThreshold = 30 * time.Minute

// DrainingMachine returns a Machine whose drain deserves an alert at due.
func DrainingMachine(namespace, name string, due time.Time, message string) Object {
	start := metav1.NewTime(due.Add(-DrainThreshold))
	deleting := Condition("Deleting", "True", "DrainingNode", message)
	deleting["lastTransitionTime"] = start
	machine := Machine(namespace, name, deleting)
	machine.DeletionTimestamp = &start
	machine.Finalizers = []string{"machine.cluster.x-k8s.io"}
	machine.Status["deletion"] = Fields{"nodeDrainStartTime": start}
	return machine
}

// NodePool returns a healthy Karpenter NodePool.
func NodePool(name string) Object {
	return New("karpenter.sh/v1", "NodePool", "", name, Condition("Ready", "True", "Ready", ""))
}
