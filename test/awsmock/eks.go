package awsmock

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"kube-condition-exporter/test/story"
)

type document = map[string]any

// subject admits a call of EKS, and returns its nodegroup or cluster; nil if the call has been answered.
func (m *Mock) subject(w http.ResponseWriter, r *http.Request, action string) (*story.AWSResource, time.Duration) {
	cluster, nodegroup := r.PathValue("cluster"), cmp.Or(r.PathValue("nodegroup"), r.FormValue("nodegroupName"))
	now, admitted := m.admit(w, r, Call{Action: "eks:" + action, Subject: cmp.Or(nodegroup, cluster), UpdateID: r.PathValue("id")})
	if !admitted {
		return nil, now
	}
	found := find(m.options.Story.Clusters, "", cluster)
	if nodegroup != "" {
		found = find(m.options.Story.Nodegroups, cluster, nodegroup)
	}
	if found == nil || len(found.States) > 0 && found.States[0].Status == "CREATING" && now < found.States[0].From {
		refuseInJSON(w, http.StatusNotFound, "ResourceNotFoundException", "No such cluster or node group")
		return nil, now
	}
	return found, now
}

// updateID says nothing of an update's age, so a sorted list is in no order.
func updateID(subject *story.AWSResource, index int) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Append(nil, subject.Name, index)))
}

func (m *Mock) listUpdates(w http.ResponseWriter, r *http.Request) {
	subject, now := m.subject(w, r, "ListUpdates")
	if subject == nil {
		return
	}
	ids := []string{}
	for i, update := range subject.Updates {
		if update.From <= now {
			ids = append(ids, updateID(subject, i))
		}
	}
	slices.Sort(ids)
	ids, next := page(m, ids, r.FormValue("nextToken"))
	answer := document{"updateIds": ids}
	if next != "" {
		answer["nextToken"] = next
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (m *Mock) describeUpdate(w http.ResponseWriter, r *http.Request) {
	subject, now := m.subject(w, r, "DescribeUpdate")
	if subject == nil {
		return
	}
	for i, update := range subject.Updates {
		if updateID(subject, i) != r.PathValue("id") {
			continue
		}
		params := slices.DeleteFunc([]document{
			{"type": "Version", "value": update.Sets.Version}, {"type": "ReleaseVersion", "value": update.Sets.ReleaseVersion},
			{"type": "LaunchTemplateVersion", "value": update.Sets.LaunchTemplateVersion},
		}, func(param document) bool { return param["value"] == "" })
		errors := []document{}
		if status(update, now) == "Failed" {
			errors = append(errors, document{"errorCode": update.Error.Code, "errorMessage": update.Error.Message, "resourceIds": update.Error.Resources})
		}
		_ = json.NewEncoder(w).Encode(document{"update": document{
			"id": r.PathValue("id"), "type": update.Type, "status": status(update, now), "params": params, "errors": errors,
			"createdAt": m.options.Zero.Add(update.From).Unix(),
		}})
		return
	}
	refuseInJSON(w, http.StatusNotFound, "ResourceNotFoundException", "No such update")
}

func (m *Mock) describeNodegroup(w http.ResponseWriter, r *http.Request) {
	subject, now := m.subject(w, r, "DescribeNodegroup")
	if subject == nil {
		return
	}
	inForce, state, issues := subject.AWSVersions, "ACTIVE", []document{}
	for _, update := range subject.Updates {
		switch sets := update.Sets; {
		case update.Contains(now):
			state = "UPDATING"
		case update.From <= now && update.Error == nil:
			inForce = story.AWSVersions{
				Version: cmp.Or(sets.Version, inForce.Version), ReleaseVersion: cmp.Or(sets.ReleaseVersion, inForce.ReleaseVersion),
				LaunchTemplateVersion: cmp.Or(sets.LaunchTemplateVersion, inForce.LaunchTemplateVersion),
			}
		}
	}
	for _, s := range subject.States {
		if !s.Contains(now) {
			continue
		}
		if state = s.Status; s.Issue != nil {
			issues = append(issues, document{"code": s.Issue.Code, "message": s.Issue.Message, "resourceIds": s.Issue.Resources})
		}
	}
	group := document{
		"nodegroupName": subject.Name, "clusterName": subject.Cluster, "status": state, "health": document{"issues": issues},
		"version": inForce.Version, "releaseVersion": inForce.ReleaseVersion,
	}
	if inForce.LaunchTemplateVersion != "" {
		group["launchTemplate"] = document{"version": inForce.LaunchTemplateVersion}
	}
	if config := subject.Config; config != nil {
		group["labels"], group["scalingConfig"] = config.Labels, document{"minSize": config.MinSize, "maxSize": config.MaxSize, "desiredSize": config.DesiredSize}
	}
	_ = json.NewEncoder(w).Encode(document{"nodegroup": group})
}
