package aws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	ekstypes "github.com/aws/aws-sdk-go-v2/service/eks/types"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/resource"
)

const (
	// relistAfter is how long the list of updates is taken to stand still while one of them runs.
	relistAfter = 10 * time.Minute
	pageSize    = 100
)

// known is what earlier visits have found.
type known struct {
	attempts  map[string]*capa.Attempt // by ID
	listedAt  resource.Time
	nodegroup capa.Answer
	// described is cleared when an update begins or ends, until the nodegroup has been described again.
	described bool
}

// fetch asks for what may have changed since the last visit.
func (s *subject) fetch(ctx context.Context, now resource.Time, closely bool) error {
	if s.place.AutoScalingGroup != "" {
		return s.fetchRefreshes(ctx, now)
	}
	// EKS runs one update at a time, so while that one lasts there is no other news.
	running := false
	for id, attempt := range s.known.attempts {
		if attempt.State == catalog.Progressing {
			if err := s.fetchUpdate(ctx, id, now); err != nil {
				return err
			}
			running = running || s.known.attempts[id].State == catalog.Progressing
		}
	}
	if running && s.known.described && now.Sub(s.known.listedAt) < relistAfter {
		return nil
	}
	if err := s.fetchUpdates(ctx, now); err != nil {
		return err
	}
	if s.place.Nodegroup != "" && (closely || !s.known.described) {
		if err := s.fetchNodegroup(ctx); err != nil {
			return err
		}
	}
	s.known.described = true
	return nil
}

// answer holds, of each type, the attempts since the last that succeeded.
// They are learnt only now, however long their fetching took.
func (k *known) answer(now resource.Time) *capa.Answer {
	answer := k.nodegroup
	ids := slices.SortedFunc(maps.Keys(k.attempts), func(a, b string) int {
		return cmp.Or(cmp.Compare(k.attempts[a].Created, k.attempts[b].Created), cmp.Compare(a, b))
	})
	for _, id := range ids {
		switch attempt := k.attempts[id]; {
		case attempt.State == catalog.OK:
			answer.Attempts = slices.DeleteFunc(answer.Attempts, func(a capa.Attempt) bool { return a.Type == attempt.Type })
		case attempt.State.Troubled():
			attempt.LearntAt = cmp.Or(attempt.LearntAt, now)
			answer.Attempts = append(answer.Attempts, *attempt)
		}
	}
	return &answer
}

// record notes an attempt's state, and when that changed.
func (k *known) record(id string, attempt capa.Attempt, now resource.Time) {
	before := k.attempts[id]
	if before != nil && before.State == attempt.State {
		return
	}
	if before != nil {
		attempt.Ended = cmp.Or(attempt.Ended, now)
	}
	attempt.Errors = redact.Cut(cmp.Or(attempt.Errors, "it gives no reason"), resource.MaxMessageBytes)
	k.attempts[id], k.described = &attempt, false
}

// fetchUpdates describes each update that is new. The list is in no order, so it must be read to its end.
func (s *subject) fetchUpdates(ctx context.Context, now resource.Time) error {
	var ids []string
	pages := eks.NewListUpdatesPaginator(s.account.eks, &eks.ListUpdatesInput{Name: &s.place.Cluster, NodegroupName: s.nodegroup()},
		func(o *eks.ListUpdatesPaginatorOptions) { o.Limit, o.StopOnDuplicateToken = pageSize, true })
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		ids = append(ids, page.UpdateIds...)
	}
	for _, id := range ids {
		if s.known.attempts[id] == nil {
			if err := s.fetchUpdate(ctx, id, now); err != nil {
				return err
			}
		}
	}
	s.known.listedAt = now
	return nil
}

func (s *subject) nodegroup() *string {
	if s.place.Nodegroup == "" {
		return nil
	}
	return &s.place.Nodegroup
}

var errEmpty = errors.New("the answer is empty")

var updateStates = map[ekstypes.UpdateStatus]catalog.State{
	ekstypes.UpdateStatusInProgress: catalog.Progressing, ekstypes.UpdateStatusFailed: catalog.Failed, ekstypes.UpdateStatusSuccessful: catalog.OK,
}

func (s *subject) fetchUpdate(ctx context.Context, id string, now resource.Time) error {
	output, err := s.account.eks.DescribeUpdate(ctx, &eks.DescribeUpdateInput{Name: &s.place.Cluster, NodegroupName: s.nodegroup(), UpdateId: &id})
	if isNotFound(err) {
		s.known.record(id, capa.Attempt{}, now)
		return nil
	}
	if err != nil || output.Update == nil {
		return cmp.Or(err, errEmpty)
	}
	update := output.Update
	attempt := capa.Attempt{Type: string(update.Type), State: updateStates[update.Status], Created: timeOf(update.CreatedAt)}
	for _, param := range update.Params {
		switch value := sdk.ToString(param.Value); param.Type {
		case ekstypes.UpdateParamTypeVersion:
			attempt.Target.Version = resource.ParseMinor(value)
		case ekstypes.UpdateParamTypeReleaseVersion:
			attempt.Target.Image = value
		case ekstypes.UpdateParamTypeLaunchTemplateVersion:
			attempt.Target.Template = value
		}
	}
	var causes []string
	for _, e := range update.Errors {
		attempt.Code, causes = cmp.Or(attempt.Code, string(e.ErrorCode)), append(causes, words(string(e.ErrorCode), e.ErrorMessage, e.ResourceIds))
	}
	attempt.Errors = strings.Join(causes, "; ")
	s.known.record(id, attempt, now)
	return nil
}

func (s *subject) fetchNodegroup(ctx context.Context) error {
	output, err := s.account.eks.DescribeNodegroup(ctx, &eks.DescribeNodegroupInput{ClusterName: &s.place.Cluster, NodegroupName: s.nodegroup()})
	if err != nil || output.Nodegroup == nil {
		return cmp.Or(err, errEmpty)
	}
	group := output.Nodegroup
	found := capa.Answer{InForce: capa.Target{Version: resource.ParseMinor(sdk.ToString(group.Version)), Image: sdk.ToString(group.ReleaseVersion)}}
	found.Active = group.Status == ekstypes.NodegroupStatusActive
	if group.LaunchTemplate != nil {
		found.InForce.Template = sdk.ToString(group.LaunchTemplate.Version)
	}
	if scaling := group.ScalingConfig; scaling != nil {
		count := func(n *int32) resource.Count { return resource.Count(sdk.ToInt32(n)) }
		found.Config, found.Desired = &resource.NodegroupConfig{Min: count(scaling.MinSize), Max: count(scaling.MaxSize)}, count(scaling.DesiredSize)
		for key, value := range group.Labels {
			found.Config.Labels.Add(key, value)
		}
		for _, taint := range group.Taints {
			found.Config.Taints.Add(sdk.ToString(taint.Key), sdk.ToString(taint.Value))
		}
	}
	var issues []string
	for _, issue := range cmp.Or(group.Health, &ekstypes.NodegroupHealth{}).Issues {
		issues = append(issues, words(string(issue.Code), issue.Message, issue.ResourceIds))
	}
	if len(issues) > 0 {
		found.Trouble = redact.Cut(fmt.Sprintf("EKS reports %s: %s", group.Status, strings.Join(issues, "; ")), resource.MaxMessageBytes)
	} else if group.Status == ekstypes.NodegroupStatusDeleting {
		found.Trouble = s.known.nodegroup.Trouble // why the deletion before this one failed
	}
	s.known.nodegroup = found
	return nil
}

// words puts an error or a health issue into a sentence.
func words(code string, message *string, resources []string) string {
	text := code + ": " + sdk.ToString(message)
	if len(resources) > 0 {
		text += " (" + strings.Join(resources, ", ") + ")"
	}
	return text
}

func timeOf(t *time.Time) resource.Time {
	if t == nil {
		return 0
	}
	return resource.TimeOf(*t)
}
