package aws

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling/types"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/resource"
)

// fetchRefreshes reads an Auto Scaling group's instance refreshes. AWS keeps them for six weeks, and we for as long as the object.
func (s *subject) fetchRefreshes(ctx context.Context, now resource.Time) error {
	pages := autoscaling.NewDescribeInstanceRefreshesPaginator(s.account.autoScaling,
		&autoscaling.DescribeInstanceRefreshesInput{AutoScalingGroupName: &s.place.AutoScalingGroup},
		func(o *autoscaling.DescribeInstanceRefreshesPaginatorOptions) {
			o.Limit, o.StopOnDuplicateToken = pageSize, true
		})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		for _, refresh := range page.InstanceRefreshes {
			// One that is pending has no start yet, and is left for a later visit.
			if refresh.StartTime != nil {
				s.known.record(sdk.ToString(refresh.InstanceRefreshId), capa.Attempt{
					Type: capa.InstanceRefresh, State: refreshState(refresh), Code: "InstanceRefreshFailed", Errors: sdk.ToString(refresh.StatusReason),
					Created: timeOf(refresh.StartTime), Ended: timeOf(refresh.EndTime),
				}, now)
			}
		}
	}
	return nil
}

func refreshState(refresh types.InstanceRefresh) catalog.State {
	switch refresh.Status {
	case types.InstanceRefreshStatusSuccessful:
		return catalog.OK
	case types.InstanceRefreshStatusPending, types.InstanceRefreshStatusInProgress, types.InstanceRefreshStatusBaking:
		return catalog.Progressing
	case types.InstanceRefreshStatusFailed, types.InstanceRefreshStatusRollbackFailed:
		return catalog.Failed
	case types.InstanceRefreshStatusRollbackInProgress, types.InstanceRefreshStatusRollbackSuccessful:
		// Without automatic rollbacks, a person has asked for this one.
		if refresh.Preferences != nil && sdk.ToBool(refresh.Preferences.AutoRollback) {
			return catalog.Failed
		}
	}
	return 0
}
