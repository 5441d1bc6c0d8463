package resource

import "slices"

// ListsAnyOf reports whether one of some instances is still among the pool's.
func (s *Scale) ListsAnyOf(instances []uint64) bool {
	return slices.ContainsFunc(instances, func(id uint64) bool { _, found := slices.BinarySearch(s.Instances, id); return found })
}
