package fleet

import (
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/diagnose/generic"
	"kube-condition-exporter/exporter/diagnose/karpenter"
	"kube-condition-exporter/exporter/graph"
)

// rules puts together every project's detectors and inhibitions.
func rules() *diagnose.Rules {
	return &diagnose.Rules{
		Project: func(n *graph.Node) diagnose.Project {
			if karpenter.Has(n) {
				return karpenter.Project{}
			}
			return clusterapi.Project{}
		},
		Deleting:     []diagnose.Detector{karpenter.NodeClass, generic.Drain, generic.Deletion},
		Provisioning: []diagnose.Detector{generic.Provision},
		// An inhibition can ask about the symptoms that come before its own.
		Running: []diagnose.Detector{
			capa.Update, capa.Addons, karpenter.NodeClass, karpenter.Registration, karpenter.Capacity,
			karpenter.Node, generic.Drain, generic.Health, generic.Unready,
			clusterapi.MissingTemplate, generic.Reconcile, clusterapi.Rollout, clusterapi.Upgrade, clusterapi.Certificates, karpenter.Drift,
		},
		Always: []diagnose.Detector{clusterapi.Pause},
		Annotators: []diagnose.Annotator{
			clusterapi.AnnotateWait, clusterapi.AnnotateTopology, clusterapi.AnnotateMachine, clusterapi.AnnotateCommand,
			capa.AnnotateHealth, capa.AnnotateCommand, karpenter.AnnotateClaim,
		},
		// The first that applies names the cause, so the more particular come first.
		Inhibitions: []diagnose.Inhibition{
			karpenter.BrokenClass, karpenter.MissingClass, karpenter.FailingPool, karpenter.ClassWaitsForClaims, karpenter.DriftWaitsForMember,
			capa.WaitsForControlPlane, capa.BreakInRefusal, capa.LeftByWait, capa.RefreshedByHand, capa.AddonWaitsForNodes, capa.PoolLacksRole,
			generic.WaitsForPart, generic.RepeatsPart, generic.WaitsForDeletion, generic.LagRepeatsTrouble,
			clusterapi.Mirror, clusterapi.BrokenClass, clusterapi.WaitsForBootstrap, clusterapi.WaitsForCluster, clusterapi.AddonWaits, clusterapi.Unreachable,
			clusterapi.RolloutWaitsForControlPlane, clusterapi.RolloutOnRequest, clusterapi.RolloutWaitsForMember, clusterapi.StaleCounts,
			generic.MovedBeforeStartUp, clusterapi.Paused, generic.OwnerIsLeaving,
		},
	}
}
