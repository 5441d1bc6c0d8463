package story

import (
	"slices"
	"time"
)

// AWS is what AWS's own API answers during a story, and the alerts that follow when the exporter asks it.
type AWS struct {
	Clusters          []AWSResource `yaml:"clusters"` // EKS control planes
	Nodegroups        []AWSResource `yaml:"nodegroups"`
	AutoScalingGroups []AWSResource `yaml:"autoScalingGroups"`
	Expect            []Expectation `yaml:"expect"`
	Tolerate          []Match       `yaml:"tolerate"`
}

// WithAWS returns the story as it goes when the exporter asks AWS.
func (s *Story) WithAWS() *Story {
	asked := *s
	asked.Name, asked.Expect, asked.Tolerate = s.Name+"-with-aws", s.AWS.Expect, s.AWS.Tolerate
	asked.Config = slices.Concat(s.Config, []byte("\naws: {enabled: true}\n"))
	return &asked
}

// AWSResource is an EKS control plane, a nodegroup or an Auto Scaling group.
type AWSResource struct {
	Cluster     string           `yaml:"cluster"` // of a nodegroup
	Name        string           `yaml:"name"`
	AWSVersions `yaml:",inline"` // in force at minute 0
	Updates     []AWSUpdate      `yaml:"updates"`
	States      []AWSState       `yaml:"states"`
	Config      *AWSConfig       `yaml:"config"` // of a nodegroup; nil leaves it out of the answers
}

// AWSConfig is a nodegroup's labels and size, which stay as they are.
type AWSConfig struct {
	Labels      map[string]string `yaml:"labels"`
	MinSize     int               `yaml:"minSize"`
	MaxSize     int               `yaml:"maxSize"`
	DesiredSize int               `yaml:"desiredSize"`
}

// AWSVersions is what an update can change. An empty field is absent or unchanged.
type AWSVersions struct {
	Version               string `yaml:"version"`
	ReleaseVersion        string `yaml:"releaseVersion"`
	LaunchTemplateVersion string `yaml:"launchTemplateVersion"`
}

// AWSUpdate is in progress for its span. Then it has failed if it has an Error, and else Sets takes effect.
type AWSUpdate struct {
	Type  string      `yaml:"type"` // VersionUpdate, ConfigUpdate or InstanceRefresh
	Sets  AWSVersions `yaml:"sets"`
	Span  `yaml:",inline"`
	Error *AWSError `yaml:"error"`
}

// AWSState is a span in a status other than ACTIVE and UPDATING.
type AWSState struct {
	Status string `yaml:"status"`
	Span   `yaml:",inline"`
	Issue  *AWSError `yaml:"issue"`
}

// AWSError is the error of an update, or a health issue.
type AWSError struct {
	Code      string   `yaml:"code"`
	Message   string   `yaml:"message"`
	Resources []string `yaml:"resources"`
}

// Span is a stretch of a story, counted from minute 0.
type Span struct {
	From time.Duration  `yaml:"from"`
	To   *time.Duration `yaml:"to"` // nil if it never ends
}

// Contains reports whether the span has begun at the moment, and has not ended.
func (s Span) Contains(moment time.Duration) bool {
	return s.From <= moment && (s.To == nil || moment < *s.To)
}
