package clustertest

// The exporter's metrics that tests name most.
const (
	Status         = "kube_condition_status"
	LastTransition = "kube_condition_last_transition_timestamp_seconds"
	ObjectState    = "kube_condition_object_state"
	Objects        = "kube_condition_objects"
	FindingSince   = "kube_condition_finding_since_timestamp_seconds"
	FindingDue     = "kube_condition_finding_due_timestamp_seconds"
	FindingInfo    = "kube_condition_finding_info"
	Findings       = "kube_condition_findings"
	WatchUp        = "kube_condition_watch_up"
	Dropped        = "kube_condition_exporter_dropped_total"
)
