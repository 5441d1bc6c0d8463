package fleet

import (
	"fmt"

	"kube-condition-exporter/test/story"
)

// managedFields derives the entries that the API server keeps for an object
// that one client applied and its controller then finalized and reported on.
// They are up to half of a real object's bytes.
func managedFields(kind story.Kind, object map[string]any) []any {
	entry := func(manager, operation, at string, fields map[string]any) map[string]any {
		return map[string]any{
			"apiVersion": apiVersion(kind), "manager": manager, "operation": operation,
			"time": at, "fieldsType": "FieldsV1", "fieldsV1": fields,
		}
	}
	metadata := object["metadata"].(map[string]any)
	applied := map[string]any{}
	for _, key := range []string{"annotations", "labels"} {
		if value, found := metadata[key]; found {
			applied["f:"+key] = fieldSet(value)
		}
	}
	if owners, found := metadata["ownerReferences"].([]any); found {
		applied["f:ownerReferences"] = map[string]any{fmt.Sprintf(`k:{"uid":%q}`, field(owners[0], "uid")): struct{}{}}
	}
	entries := []any{entry("provisioner", "Apply", "$created", map[string]any{"f:metadata": applied, "f:spec": fieldSet(object["spec"])})}

	if finalizers, found := metadata["finalizers"].([]any); found {
		owned := map[string]any{".": struct{}{}, fmt.Sprintf("v:%q", finalizers[0]): struct{}{}}
		entries = append(entries, entry("manager", "Update", "$accepted", map[string]any{"f:metadata": map[string]any{"f:finalizers": owned}}))
	}

	status := object["status"].(map[string]any)
	reported := fieldSet(status)
	// Only Cluster API's newer list is keyed by type; the others are atomic.
	if _, hasBothLists := status["deprecated"]; hasBothLists {
		byType := map[string]any{".": struct{}{}}
		for _, condition := range status["conditions"].([]any) {
			byType[fmt.Sprintf(`k:{"type":%q}`, field(condition, "type"))] = fieldSet(condition)
		}
		reported["f:conditions"] = byType
	}
	last := entry("manager", "Update", "$ready", map[string]any{"f:status": reported})
	last["subresource"] = "status"
	return append(entries, last)
}

func fieldSet(value any) map[string]any {
	set := map[string]any{}
	if fields, isMap := value.(map[string]any); isMap {
		set["."] = struct{}{}
		for key, child := range fields {
			set["f:"+key] = fieldSet(child)
		}
	}
	return set
}
