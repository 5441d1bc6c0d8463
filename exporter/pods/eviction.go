package pods

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/exporter/resource"
)

// The rules here are those of Karpenter's terminator, and of the API server's eviction handler.

// stuckTerminating is how long past its deletionTimestamp Karpenter waits for a Pod.
const stuckTerminating = time.Minute

// pod is all that is decoded of a Pod.
type pod struct {
	Metadata struct {
		Name, Namespace   string
		Labels            labels.Set
		DeletionTimestamp *time.Time
		OwnerReferences   []metav1.TypeMeta
		Annotations       struct {
			DoNotDisrupt string `json:"karpenter.sh/do-not-disrupt"`
		}
	}
	Spec struct {
		PriorityClassName string
		Tolerations       []corev1.Toleration
	}
	Status struct {
		Phase      corev1.PodPhase
		StartTime  *time.Time
		Conditions []podCondition
	}
}

type podCondition struct{ Type, Status string }

// budget is all that is decoded of a PodDisruptionBudget.
type budget struct {
	Metadata struct {
		Name, Namespace string
		Generation      int64
	}
	Spec struct {
		Selector                   *metav1.LabelSelector
		UnhealthyPodEvictionPolicy policyv1.UnhealthyPodEvictionPolicyType
	}
	Status struct {
		ObservedGeneration                                 int64
		DisruptionsAllowed, CurrentHealthy, DesiredHealthy int32
	}
}

func (p pod) String() string    { return p.Metadata.Namespace + "/" + p.Metadata.Name }
func (b budget) String() string { return b.Metadata.Namespace + "/" + b.Metadata.Name }

// awaited returns, by name, the Pods that a drain is waiting for now. Later groups are not touched until these have gone.
func awaited(all []pod, now resource.Time) []pod {
	all = slices.DeleteFunc(all, func(p pod) bool { return p.ignored(now) })
	slices.SortFunc(all, func(a, b pod) int {
		return cmp.Or(cmp.Compare(a.group(), b.group()), cmp.Compare(a.String(), b.String()))
	})
	if later := slices.IndexFunc(all, func(p pod) bool { return p.group() != all[0].group() }); later >= 0 {
		return all[:later]
	}
	return all
}

func (p pod) ignored(now resource.Time) bool {
	deleted := p.Metadata.DeletionTimestamp
	return p.Status.Phase == corev1.PodSucceeded || p.Status.Phase == corev1.PodFailed || p.ownedBy("v1", "Node") ||
		deleted != nil && now.UTC().Sub(*deleted) > stuckTerminating ||
		p.tolerates("karpenter.sh/disrupted", "") || p.tolerates("karpenter.sh/disruption", "disrupting") // the latter before 1.0
}

func (p pod) ownedBy(apiVersion, kind string) bool {
	return slices.Contains(p.Metadata.OwnerReferences, metav1.TypeMeta{APIVersion: apiVersion, Kind: kind})
}

func (p pod) tolerates(key, value string) bool {
	taint := &corev1.Taint{Key: key, Value: value, Effect: corev1.TaintEffectNoSchedule}
	return slices.ContainsFunc(p.Spec.Tolerations, func(t corev1.Toleration) bool { return t.ToleratesTaint(logr.Discard(), taint, false) })
}

// group is the Pod's turn: ordinary Pods, then those of DaemonSets, then the critical ones of each.
func (p pod) group() (turn int) {
	if p.ownedBy("apps/v1", "DaemonSet") {
		turn++
	}
	if class := p.Spec.PriorityClassName; class == "system-cluster-critical" || class == "system-node-critical" {
		turn += 2
	}
	return turn
}

// optedOut reads the annotation, which since Karpenter 1.12 can be a duration from the Pod's start.
func (p pod) optedOut(now resource.Time) bool {
	value := p.Metadata.Annotations.DoNotDisrupt
	lasts, err := time.ParseDuration(value)
	return value == "true" || err == nil && lasts > 0 && (p.Status.StartTime == nil || now.UTC().Sub(*p.Status.StartTime) < lasts)
}

// selecting returns, by name, the budgets that the eviction of a Pod must pass.
func selecting(budgets []budget, p pod) (found []budget) {
	for _, b := range budgets {
		selector, err := metav1.LabelSelectorAsSelector(b.Spec.Selector)
		if err == nil && p.Status.Phase != corev1.PodPending && selector.Matches(p.Metadata.Labels) {
			found = append(found, b)
		}
	}
	slices.SortFunc(found, func(a, b budget) int { return cmp.Compare(a.Metadata.Name, b.Metadata.Name) })
	return found
}

// spares reports whether a Pod that is not ready may go whatever the budget allows.
func (b budget) spares(p pod) bool {
	return !slices.Contains(p.Status.Conditions, podCondition{"Ready", "True"}) &&
		(b.Spec.UnhealthyPodEvictionPolicy == policyv1.AlwaysAllow || b.Status.CurrentHealthy >= b.Status.DesiredHealthy && b.Status.DesiredHealthy > 0)
}
