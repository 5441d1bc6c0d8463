package wait

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// poolMemory is what a wait has seen of the pools.
type poolMemory struct {
	// courses and gaps are those of CAPA's pools, unless AWS is asked.
	courses map[resource.Key]*capa.Course
	gaps    map[resource.Key]capa.Gap
	// versions holds the last that each pool reported.
	versions map[resource.Key][]string
}

func newPoolMemory() poolMemory {
	return poolMemory{courses: map[resource.Key]*capa.Course{}, gaps: map[resource.Key]capa.Gap{}, versions: map[resource.Key][]string{}}
}

func (m poolMemory) observe(h *history.History, scope *explain.Scope, options Options) {
	clear(m.gaps)
	for _, n := range scope.Members {
		o, key := n.Object, n.Object.Key()
		if n.Role() == catalog.MachinePool && (len(o.Description.Running) > 0 || o.Scale.Current == 0 || o.Scale.Desired == 0) {
			m.versions[key] = o.Description.Running
		}
		if n.Role() != catalog.Nodegroup || o.AWS == nil || capa.AnswerAbout(h, n) != nil {
			delete(m.courses, key)
			continue
		}
		if m.courses[key] == nil {
			m.courses[key] = &capa.Course{}
		}
		if gap := m.courses[key].Observe(h, n, options.Version != "", scope.Report.At); gap != capa.NoGap {
			m.gaps[key] = gap
		}
	}
}

// withoutEnded leaves out what rests on submissions alone, where their update is known to have ended.
func (m poolMemory) withoutEnded(report *diagnose.Report) *diagnose.Report {
	kept := *report
	kept.Findings = slices.DeleteFunc(slices.Clone(report.Findings), func(f *diagnose.Finding) bool {
		course := m.courses[f.Object.Key()]
		return course != nil && capa.RestsOnSubmission(f) && !f.IsDue(report.At) && course.Ended(f.Onset.At)
	})
	kept.Doubts = slices.DeleteFunc(slices.Clone(report.Doubts), func(d diagnose.Doubt) bool {
		course := m.courses[d.Object.Key()]
		return course != nil && d.Alert.Activity == catalog.NodegroupUpdateStuck.Activity && course.Ended(0)
	})
	return &kept
}

func (m poolMemory) haveGaps() bool { return len(m.gaps) > 0 }

// gap words what the cluster does not show of a pool's update.
func (m poolMemory) gap(o *resource.Object) (_ Open, found bool) {
	gap, found := m.gaps[o.Key()]
	why := map[capa.Gap]string{
		capa.NoEnd:        "The end of its update is uncertain, since nothing shows yet that its instances were replaced",
		capa.NoProgress:   "The end of its instance refresh is uncertain, since no instance has been seen to go for a while",
		capa.NoSubmission: "Its edit is uncertain, since no update has been seen to follow it",
		capa.NoTrace:      "Its change of labels, taints or limits is uncertain, since CAPA reports no result",
	}[gap]
	return Open{Subject: explain.Title(o), Why: why, Uncertain: true, traceless: gap != capa.NoEnd}, found
}

// running returns the versions that an object runs. A pool that is being rolled can list none for a long time.
func (m poolMemory) running(o *resource.Object) []string {
	if versions, remembered := m.versions[o.Key()]; remembered {
		return versions
	}
	return o.Description.Running
}
