package awsmock

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"path"
	"slices"
	"time"
)

// query serves the two services that speak the older protocol of forms and XML.
func (m *Mock) query(w http.ResponseWriter, r *http.Request) {
	switch action := r.FormValue("Action"); action {
	case "DescribeInstanceRefreshes":
		m.describeInstanceRefreshes(w, r)
	case "AssumeRole":
		if _, admitted := m.admit(w, r, Call{Action: "sts:AssumeRole", Subject: r.FormValue("RoleArn")}); admitted {
			// The SDK compares the expiry with the real clock.
			fmt.Fprintf(w, `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>%s</AccessKeyId><SecretAccessKey>mock</SecretAccessKey>`+
				`<SessionToken>mock</SessionToken><Expiration>%s</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`,
				path.Base(r.FormValue("RoleArn")), time.Now().Add(time.Hour).UTC().Format(time.RFC3339))
		}
	default:
		refuseInXML(w, http.StatusBadRequest, "InvalidAction", "The mock knows no such action")
	}
}

type refresh struct {
	ID           string `xml:"InstanceRefreshId"`
	Status       string
	StatusReason string `xml:",omitempty"`
	StartTime    time.Time
	EndTime      *time.Time
}

func (m *Mock) describeInstanceRefreshes(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("AutoScalingGroupName")
	now, admitted := m.admit(w, r, Call{Action: "autoscaling:DescribeInstanceRefreshes", Subject: name})
	if !admitted {
		return
	}
	group := find(m.options.Story.AutoScalingGroups, "", name)
	if group == nil {
		refuseInXML(w, http.StatusBadRequest, "ValidationError", "AutoScalingGroup name not found")
		return
	}
	var refreshes []refresh
	for i, update := range slices.Backward(group.Updates) {
		if update.From > now {
			continue
		}
		one := refresh{ID: updateID(group, i), Status: status(update, now), StartTime: m.options.Zero.Add(update.From).UTC()}
		if !update.Contains(now) {
			one.EndTime = new(m.options.Zero.Add(*update.To).UTC())
		}
		if one.Status == "Failed" {
			one.StatusReason = update.Error.Message
		}
		refreshes = append(refreshes, one)
	}
	var answer struct {
		XMLName   xml.Name  `xml:"DescribeInstanceRefreshesResponse"`
		Refreshes []refresh `xml:"DescribeInstanceRefreshesResult>InstanceRefreshes>member"`
		NextToken string    `xml:"DescribeInstanceRefreshesResult>NextToken,omitempty"`
	}
	answer.Refreshes, answer.NextToken = page(m, refreshes, r.FormValue("NextToken"))
	_ = xml.NewEncoder(w).Encode(answer)
}
