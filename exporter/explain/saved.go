package explain

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// saved gathers the objects of files. Unlike a cluster's, they may come from
// several clusters, lack their status, or be of kinds that nobody would watch.
type saved struct {
	*Snapshot
	file   *savedFile // the one being read
	origin map[resource.Key]origin
	// Each of these holds problems of one sort, of which a file can have thousands.
	damaged, clashing, stripped []string
}

type savedFile struct {
	name      string
	hasStatus bool
}

// origin is where an object was read. hasStatus is false for an empty one, too.
type origin struct {
	file      *savedFile
	hasStatus bool
	version   uint64 // its resourceVersion, or 0
}

func newSaved(options Options) *saved {
	return &saved{Snapshot: newSnapshot(options), origin: map[resource.Key]origin{}}
}

// add keeps the copy that changed last of an object that occurs twice, else the later version, else the one that was read last.
func (s *saved) add(o *resource.Object, resourceVersion string, hasStatus bool, lost resource.Loss) {
	version, _ := strconv.ParseUint(resourceVersion, 10, 64)
	s.file.hasStatus = s.file.hasStatus || hasStatus
	if earlier, from := s.objects[o.Key()], s.origin[o.Key()]; earlier != nil {
		bothTell := hasStatus && from.hasStatus
		// With no uid, only their likeness shows that two are one.
		unlike := bothTell && (earlier.UID == 0 || o.UID == 0) && (earlier.LastChange() != o.LastChange() || earlier.State() != o.State())
		if unlike || differ(earlier.UID, o.UID) || differ(earlier.Created, o.Created) {
			s.clashing = append(s.clashing, fmt.Sprintf("%s is one object in %s and another in %s. Explain each cluster's files by themselves.",
				Title(o), from.file.name, s.file.name))
			return
		}
		if bothTell && cmp.Or(cmp.Compare(earlier.LastChange(), o.LastChange()), cmp.Compare(from.version, cmp.Or(version, from.version))) > 0 {
			return
		}
	}
	s.objects[o.Key()], s.origin[o.Key()] = o, origin{s.file, hasStatus, version}
	if lost != "" {
		s.damage(Title(o), lost)
	}
}

func (s *saved) damage(title string, lost resource.Loss) {
	s.damaged = append(s.damaged, fmt.Sprintf("Cannot read all of %s: %s. Write it as the API server does, with a list of conditions, whole numbers, "+
		"and times like 2026-03-01T12:00:00Z.", title, strings.ReplaceAll(string(lost), "_", " ")))
}

// differ reports whether both values are given, and are not the same.
func differ[T comparable](a, b T) bool {
	var none T
	return a != b && a != none && b != none
}

// snapshot keeps what the exporter would have watched.
func (s *saved) snapshot() *Snapshot {
	withConditions := s.kindsWithConditions()
	var skipped []string
	for _, o := range s.objects {
		switch {
		case s.lostItsStatus(o, withConditions[o.Kind]):
			s.stripped = append(s.stripped, Title(o)+" was saved without its status, so it tells nothing. Save it with kubectl get -o yaml.")
			delete(s.objects, o.Key())
		case !withConditions[o.Kind]:
			skipped = append(skipped, o.Kind.Kind)
			delete(s.objects, o.Key())
		default:
			s.kinds[o.Kind.ID], s.newest = o.Kind, max(s.newest, o.Created)
			for c := range o.Conditions {
				s.newest = max(s.newest, c.Changed)
			}
		}
	}
	for _, event := range s.events {
		if s.objects[event.About] == nil {
			continue
		}
		if s.newest = max(s.newest, event.Last); event.Malformed {
			s.damage("the Event "+event.Name, resource.LostMalformedField)
		}
	}
	s.nameFirst(s.damaged, "Cannot read all of %d more objects.")
	s.nameFirst(s.clashing, "%d more names stand for two objects.")
	s.nameFirst(s.stripped, "%d more objects were saved without their status.")
	s.noteWhatIsLacking(skipped)
	return s.Snapshot
}

// kindsWithConditions stands in for the CRDs' schemas, by which the exporter chooses what to watch.
func (s *saved) kindsWithConditions() map[*catalog.Kind]bool {
	found, named := map[*catalog.Kind]bool{}, s.options.Catalog.NamedKinds()
	for _, o := range s.objects {
		has, seen := found[o.Kind]
		found[o.Kind] = has || o.ConditionCount() > 0 || !seen && (o.Kind.NeededWithoutConditions() || slices.Contains(named, o.Kind.GroupKind))
	}
	return found
}

// contractKind matches the providers' kinds that Cluster API requires to have a status.
var contractKind = regexp.MustCompile(`(Cluster|ControlPlane|Machine|MachinePool)$`)

// lostItsStatus tells a stripped object from one that its controller has not reached yet.
func (s *saved) lostItsStatus(o *resource.Object, hasConditions bool) bool {
	from := s.origin[o.Key()]
	if from.hasStatus || o.Kind.Role == catalog.Standalone || !hasConditions && !contractKind.MatchString(o.Kind.Kind) {
		return false
	}
	// Karpenter 0.37 writes no status to a NodePool that has no nodes.
	return o.Created == 0 || o.HasInstance || !from.file.hasStatus && o.Kind.Role != catalog.NodePool
}

func (s *saved) nameFirst(problems []string, more string) {
	const most = 5
	slices.Sort(problems)
	s.gaps = append(s.gaps, problems[:min(len(problems), most)]...)
	if len(problems) > most {
		s.gap(more, len(problems)-most)
	}
}

func (s *saved) noteWhatIsLacking(skipped []string) {
	var names []string
	var wantsEvents bool
	for _, kind := range slices.SortedFunc(maps.Values(s.kinds), func(a, b *catalog.Kind) int { return cmp.Compare(a.Kind, b.Kind) }) {
		names, wantsEvents = append(names, kind.Kind), wantsEvents || kind.HasEvents()
	}
	if len(names) > 0 {
		s.notes = append(s.notes, "Only the kinds in the input were judged: "+strings.Join(names, ", ")+".")
	}
	if slices.Sort(skipped); len(skipped) > 0 {
		s.notes = append(s.notes, "These kinds have no conditions in the input, and were left out: "+strings.Join(slices.Compact(skipped), ", ")+".")
	}
	if wantsEvents && len(s.events) == 0 {
		s.notes = append(s.notes, "The input has no Events, which alone show some failed updates. Add what kubectl get events -A -o json writes.")
	}
}
