package catalog

import (
	"fmt"
	"regexp"
	"slices"
)

type awsSection struct {
	Enabled bool      `yaml:"enabled"`
	Roles   []awsRole `yaml:"roles"`
}

type awsRole struct {
	Match match  `yaml:"match"`
	ARN   string `yaml:"arn"`
}

// AWSEnabled reports whether AWS may be asked.
func (c *Catalog) AWSEnabled() bool { return c.config.AWS.Enabled }

// AWSRole returns the ARN of the role with which to ask about an object, or ""
// for the SDK's own credentials. The last role that matches wins.
func (c *Catalog) AWSRole(object Scope) string {
	for _, role := range slices.Backward(c.config.AWS.Roles) {
		if role.Match.accepts(object) {
			return role.ARN
		}
	}
	return ""
}

var roleARN = regexp.MustCompile(`^arn:aws[a-z-]*:iam::\d{12}:role/\S+$`)

func (a awsSection) mistakes() (mistakes []error) {
	for i, role := range a.Roles {
		if !roleARN.MatchString(role.ARN) {
			mistakes = append(mistakes, fmt.Errorf("aws.roles[%d]: %q is not a role's ARN: write it like arn:aws:iam::111122223333:role/condition-reader", i, role.ARN))
		}
	}
	return mistakes
}
