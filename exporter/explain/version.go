package explain

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/version"
)

// CompareVersions orders Kubernetes versions by the numbers that both have, so
// 1.35 equals v1.35.2-eks-4f2d9aa. One that cannot be read comes first.
func CompareVersions(a, b string) int {
	first, second := versionNumbers(a), versionNumbers(b)
	if shared := min(len(first), len(second)); shared > 0 {
		first, second = first[:shared], second[:shared]
	}
	return slices.Compare(first, second)
}

func versionNumbers(text string) []uint {
	parsed, err := version.ParseGeneric(text)
	if err != nil {
		return nil
	}
	return parsed.Components()
}
