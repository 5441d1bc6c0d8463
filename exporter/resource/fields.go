package resource

import (
	"bytes"
	"math"
	"time"

	"github.com/go-faster/jx"
)

// draft gathers the wanted fields as the JSON has them. Byte slices point into
// the JSON, so a draft is spent once its record is built.
type draft struct {
	description *Description

	apiVersion, name, namespace, uid, resourceVersion []byte
	generation, observedGeneration                    int64
	observes, hasStatus                               bool
	malformedFields                                   int
	created, deleted                                  Time
	managedFields                                     []byte
	finalizers, hooks                                 [][]byte
	team                                              draftTeam

	clusterLabel, clusterField, poolLabel []byte
	inControlPlane                        bool
	owner                                 draftRef // the one being read
	owners                                []draftRef
	nodeClass                             draftRef

	pauseAnnotation, specPaused, rollsOnRequest, autoscaled bool
	drainTimeout                                            time.Duration
	deadline, drainStarted, drainEnded                      Time

	ready, unready, hasInstance             bool
	nodeName, failureReason, failureMessage []byte
	phaseFailed                             bool
	phaseChanged, certificatesExpire        Time
	renewDays                               optionalCount
	targets, addons, budgets                []byte // JSON, read only where it matters
	aws                                     draftAWS

	condition                       draftCondition // the one being read
	conditions, v1beta2, deprecated []draftCondition

	desired, replicas, nodes, nodeRefs        optionalCount
	newUpToDate, upToDate, updated            optionalCount
	newAvailable, available, readyN, oldReady optionalCount
	hasDeprecated                             bool
	version, image, template                  []byte
	instances                                 [][]byte
	versions                                  draftVersions
}

type draftRef struct {
	group, kind, name []byte
	controller        bool
}

type draftCondition struct {
	conditionType, status, reason, severity, message []byte
	changed                                          Time
	observedGeneration                               int64
}

type optionalCount struct {
	value Count
	set   bool
}

type draftFields = fields[draft]

// readObject is the whole of what the exporter reads from an object.
var readObject = object(draftFields{
	"apiVersion": text(func(d *draft, v []byte) { d.apiVersion = v }),
	"metadata":   readMetadata,
	"spec":       readSpec,
	"status": func(d *draft, json *jx.Decoder) error {
		d.hasStatus = json.Next() == jx.Object
		return readStatus(d, json)
	},
})

var readMetadata = object(draftFields{
	"name":              text(func(d *draft, v []byte) { d.name = v }),
	"namespace":         text(func(d *draft, v []byte) { d.namespace = v }),
	"uid":               text(func(d *draft, v []byte) { d.uid = v }),
	"resourceVersion":   text(func(d *draft, v []byte) { d.resourceVersion = v }),
	"generation":        integer(func(d *draft, v int64) { d.generation = v }),
	"creationTimestamp": timestamp(func(d *draft, v Time) { d.created = v }),
	"deletionTimestamp": timestamp(func(d *draft, v Time) { d.deleted = v }),
	"finalizers":        list(text(func(d *draft, v []byte) { d.finalizers = append(d.finalizers, v) }), nil),
	"managedFields":     rawList(func(d *draft, v jx.Raw) { d.managedFields = v }),
	"labels":            members(pair(readLabel)),
	"annotations": members(func(d *draft, key []byte, json *jx.Decoder) error {
		switch {
		case string(key) == "cluster.x-k8s.io/paused":
			d.pauseAnnotation = true
		case string(key) == "cluster.x-k8s.io/replicas-managed-by":
			return readAutoscaler(d, json)
		case string(key) == "karpenter.sh/nodeclaim-termination-timestamp":
			return readDeadline(d, json)
		case bytes.Contains(key, []byte(".delete.hook.machine.cluster.x-k8s.io")):
			d.hooks = append(d.hooks, key)
		case bytes.HasPrefix(key, []byte(RetimePrefix)):
			return readRetime(d, key, json)
		}
		return json.Skip()
	}),
	"ownerReferences": list(object(draftFields{
		"apiVersion": text(func(d *draft, v []byte) { d.owner.group = groupOf(v) }),
		"kind":       text(func(d *draft, v []byte) { d.owner.kind = v }),
		"name":       text(func(d *draft, v []byte) { d.owner.name = v }),
		"controller": boolean(func(d *draft, v bool) { d.owner.controller = v }),
	}), func(d *draft) { d.owners, d.owner = append(d.owners, d.owner), draftRef{} }),
})

func readLabel(d *draft, key, value []byte) {
	d.team.label(key, value)
	switch string(key) {
	case "cluster.x-k8s.io/cluster-name":
		d.clusterLabel = value
	case "cluster.x-k8s.io/control-plane":
		d.inControlPlane = true
	case "cluster.x-k8s.io/control-plane-name", "cluster.x-k8s.io/deployment-name", "cluster.x-k8s.io/pool-name", "karpenter.sh/nodepool":
		// Cluster API hashes a name that is no valid label value.
		if !bytes.HasPrefix(value, []byte("hash_")) {
			d.poolLabel = value
		}
	}
}

func rawList(set func(*draft, jx.Raw)) reader[draft] { return scalar(jx.Array, (*jx.Decoder).Raw, set) }

var (
	readRetime     = pair(func(d *draft, key, value []byte) { d.team.retimes = append(d.team.retimes, key, value) })
	readAutoscaler = text(func(d *draft, v []byte) { d.autoscaled = string(v) != "false" })
	readDeadline   = timestamp(func(d *draft, v Time) { d.deadline = v })
)

var readSpec = object(draftFields{
	"clusterName":        text(func(d *draft, v []byte) { d.clusterField = v }),
	"paused":             boolean(func(d *draft, v bool) { d.specPaused = v }),
	"replicas":           count(func(d *draft) *optionalCount { return &d.desired }),
	"version":            readVersion,
	"providerID":         text(func(d *draft, v []byte) { d.hasInstance = len(v) > 0 }),
	"providerIDList":     list(text(func(d *draft, v []byte) { d.instances = append(d.instances, v) }), nil),
	"nodeClassRef":       readNodeClass,
	"template":           object(draftFields{"spec": object(draftFields{"version": readVersion, "nodeClassRef": readNodeClass})}),
	"strategy":           readStrategy,
	"rollout":            object(draftFields{"strategy": readStrategy, "before": readRenewal}),
	"rolloutBefore":      readRenewal,
	"amiVersion":         text(func(d *draft, v []byte) { d.image = v }),
	"refreshPreferences": object(draftFields{"disable": boolean(func(d *draft, v bool) { d.rollsOnRequest = v })}),
	"nodeDrainTimeout":   readDrainTimeout,
	"region":             text(func(d *draft, v []byte) { d.aws.region = v }),
	"eksClusterName":     text(func(d *draft, v []byte) { d.aws.cluster = v }),
	"eksNodegroupName":   text(func(d *draft, v []byte) { d.aws.nodegroup = v }),
	"labels":             scalar(jx.Object, (*jx.Decoder).Raw, func(d *draft, v jx.Raw) { d.aws.labels = v }),
	"taints":             rawList(func(d *draft, v jx.Raw) { d.aws.taints = v }),
	"scaling": object(draftFields{
		"minSize": count(func(d *draft) *optionalCount { return &d.aws.min }),
		"maxSize": count(func(d *draft) *optionalCount { return &d.aws.max }),
	}),
	"disruption":             object(draftFields{"budgets": rawList(func(d *draft, v jx.Raw) { d.budgets = v })}),
	"terminationGracePeriod": readDrainTimeout,
	"deletion": object(draftFields{"nodeDrainTimeoutSeconds": integer(func(d *draft, v int64) {
		d.drainTimeout = time.Duration(min(max(v, 0), math.MaxInt32)) * time.Second
	})}),
})

var (
	readVersion      = text(func(d *draft, v []byte) { d.version = v })
	readRenewal      = object(draftFields{"certificatesExpiryDays": count(func(d *draft) *optionalCount { return &d.renewDays })})
	readDrainTimeout = duration(func(d *draft, v time.Duration) { d.drainTimeout = v })
	readStrategy     = object(draftFields{"type": text(func(d *draft, v []byte) { d.rollsOnRequest = string(v) == "OnDelete" })})
	readNodeClass    = object(draftFields{
		"apiVersion": text(func(d *draft, v []byte) { d.nodeClass.group = groupOf(v) }),
		"group":      text(func(d *draft, v []byte) { d.nodeClass.group = v }),
		"kind":       text(func(d *draft, v []byte) { d.nodeClass.kind = v }),
		"name":       text(func(d *draft, v []byte) { d.nodeClass.name = v }),
	})
)

var readStatus = object(draftFields{
	"conditions": conditions(func(d *draft) *[]draftCondition { return &d.conditions }),
	"v1beta2": object(draftFields{
		"conditions":        conditions(func(d *draft) *[]draftCondition { return &d.v1beta2 }),
		"upToDateReplicas":  count(func(d *draft) *optionalCount { return &d.newUpToDate }),
		"availableReplicas": count(func(d *draft) *optionalCount { return &d.newAvailable }),
	}),
	"deprecated": object(draftFields{"v1beta1": func(d *draft, json *jx.Decoder) error {
		d.hasDeprecated = true
		return readDeprecated(d, json)
	}}),
	"observedGeneration": integer(func(d *draft, v int64) { d.observedGeneration, d.observes = v, true }),
	"failureReason":      readFailureReason,
	"failureMessage":     readFailureMessage,
	"phase":              text(func(d *draft, v []byte) { d.phaseFailed = string(v) == "Failed" }),
	"lastUpdated":        timestamp(func(d *draft, v Time) { d.phaseChanged = v }),

	"certificatesExpiryDate": timestamp(func(d *draft, v Time) { d.certificatesExpire = v }),
	"launchTemplateVersion":  text(func(d *draft, v []byte) { d.template = v }),
	"targets":                rawList(func(d *draft, v jx.Raw) { d.targets = v }),
	"addons":                 rawList(func(d *draft, v jx.Raw) { d.addons = v }),

	"ready":             readFlag,
	"initialized":       readFlag,
	"controlPlaneReady": readFlag,
	"initialization": object(draftFields{
		"provisioned": readFlag, "dataSecretCreated": readFlag, "controlPlaneInitialized": readFlag,
	}),
	"nodeName": readNodeName,
	"nodeRef":  object(draftFields{"name": readNodeName}),
	"nodeRefs": list(object(draftFields{}), func(d *draft) { d.nodeRefs = optionalCount{d.nodeRefs.value + 1, true} }),

	"deletion": object(draftFields{
		"nodeDrainStartTime":               timestamp(func(d *draft, v Time) { d.drainStarted = v }),
		"waitForNodeVolumeDetachStartTime": readAfterDrain,
		"waitForPreTerminateHookStartTime": readAfterDrain,
	}),

	"replicas":          count(func(d *draft) *optionalCount { return &d.replicas }),
	"nodes":             count(func(d *draft) *optionalCount { return &d.nodes }),
	"upToDateReplicas":  count(func(d *draft) *optionalCount { return &d.upToDate }),
	"updatedReplicas":   count(func(d *draft) *optionalCount { return &d.updated }),
	"availableReplicas": count(func(d *draft) *optionalCount { return &d.available }),
	"readyReplicas":     count(func(d *draft) *optionalCount { return &d.readyN }),
	"version":           readOnlyVersion,
	"versions":          readVersions,
})

var (
	readDeprecated = object(draftFields{
		"conditions":     conditions(func(d *draft) *[]draftCondition { return &d.deprecated }),
		"readyReplicas":  count(func(d *draft) *optionalCount { return &d.oldReady }),
		"failureReason":  readFailureReason,
		"failureMessage": readFailureMessage,
	})
	readFailureReason  = text(func(d *draft, v []byte) { d.failureReason = v })
	readFailureMessage = text(func(d *draft, v []byte) { d.failureMessage = v })
	readFlag           = boolean(func(d *draft, v bool) { d.ready, d.unready = d.ready || v, d.unready || !v })
	readNodeName       = text(func(d *draft, v []byte) { d.nodeName = v })
	readAfterDrain     = timestamp(func(d *draft, v Time) {
		if d.drainEnded == 0 || v < d.drainEnded {
			d.drainEnded = v
		}
	})
)

func conditions(target func(*draft) *[]draftCondition) reader[draft] {
	readList := list(object(draftFields{
		"type":               text(func(d *draft, v []byte) { d.condition.conditionType = v }),
		"status":             readConditionStatus,
		"reason":             text(func(d *draft, v []byte) { d.condition.reason = v }),
		"severity":           text(func(d *draft, v []byte) { d.condition.severity = v }),
		"message":            text(func(d *draft, v []byte) { d.condition.message = v }),
		"lastTransitionTime": timestamp(func(d *draft, v Time) { d.condition.changed = v }),
		"observedGeneration": integer(func(d *draft, v int64) { d.condition.observedGeneration = v }),
	}), func(d *draft) {
		read := target(d)
		*read, d.condition = append(*read, d.condition), draftCondition{}
	})
	return func(d *draft, json *jx.Decoder) error {
		if kind := json.Next(); kind != jx.Array && kind != jx.Null {
			d.malformed()
		}
		return readList(d, json)
	}
}

// readConditionStatus also takes a boolean, which is what YAML makes of True without its quotes.
func readConditionStatus(d *draft, json *jx.Decoder) (err error) {
	switch json.Next() {
	case jx.String:
		d.condition.status, err = json.StrBytes()
	case jx.Bool:
		var holds bool
		if holds, err = json.Bool(); holds {
			d.condition.status = []byte("True")
		} else {
			d.condition.status = []byte("False")
		}
	default:
		err = json.Skip()
	}
	return err
}

func count(target func(*draft) *optionalCount) reader[draft] {
	return integer(func(d *draft, v int64) {
		if v >= 0 && v <= math.MaxInt32 {
			*target(d) = optionalCount{Count(v), true}
		}
	})
}

// groupOf returns the group of an apiVersion, which is empty for "v1".
func groupOf(apiVersion []byte) []byte {
	return apiVersion[:max(bytes.IndexByte(apiVersion, '/'), 0)]
}
