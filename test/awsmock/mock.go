// Package awsmock plays the aws section of a story as EKS, Auto Scaling and STS would, on loopback.
package awsmock

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"

	"kube-condition-exporter/test/story"
)

// AccessKey is that of the fixed credentials. A role that is assumed gets its name as its key.
const AccessKey = "mock"

// Fault is a way in which AWS does not answer.
type Fault string

// The faults.
const (
	Denies    Fault = "denies"
	Throttles Fault = "throttles"
	Hangs     Fault = "hangs"
)

// Call is a request that the mock has had.
type Call struct {
	// Action is as IAM names it, and Subject the nodegroup, cluster, group or role.
	Action, Subject, UpdateID string
	AccessKey, Region         string
	At                        time.Duration
}

// Options configure a Mock.
type Options struct {
	Story *story.AWS
	// Zero is the story's minute 0.
	Zero time.Time
	Now  func() time.Time
	// PageSize is the most items in one answer; 100 by default.
	PageSize int
	// Fault, if set, says how a call fails; "" if it does not.
	Fault func(Call) Fault
}

// Mock is an http.Handler.
type Mock struct {
	options Options
	mux     *http.ServeMux

	mu    sync.Mutex
	calls []Call
}

// New returns a Mock that listens nowhere.
func New(options Options) *Mock {
	m := &Mock{options: options, mux: http.NewServeMux()}
	m.mux.HandleFunc("GET /clusters/{cluster}/updates", m.listUpdates)
	m.mux.HandleFunc("GET /clusters/{cluster}/updates/{id}", m.describeUpdate)
	m.mux.HandleFunc("GET /clusters/{cluster}/node-groups/{nodegroup}", m.describeNodegroup)
	m.mux.HandleFunc("POST /{$}", m.query)
	return m
}

func (m *Mock) ServeHTTP(w http.ResponseWriter, r *http.Request) { m.mux.ServeHTTP(w, r) }

// Calls returns the requests so far.
func (m *Mock) Calls() []Call {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.calls)
}

// Server is a Mock on a port of loopback.
type Server struct {
	*Mock
	*httptest.Server
}

// Start serves a Mock until Close.
func Start(options Options) *Server {
	m := New(options)
	return &Server{m, httptest.NewServer(m)}
}

// Config makes the SDK talk to the server and to nothing else. It reads no file and no environment.
func (s *Server) Config() aws.Config {
	return aws.Config{BaseEndpoint: &s.URL, HTTPClient: s.Client(), Credentials: credentials.NewStaticCredentialsProvider(AccessKey, "mock", "")}
}

// Environment does the same for a process, whatever the user's own settings are.
func (s *Server) Environment() []string {
	settings := map[string]string{
		"AWS_ENDPOINT_URL": s.URL, "AWS_ENDPOINT_URL_EKS": s.URL, "AWS_ENDPOINT_URL_AUTO_SCALING": s.URL, "AWS_ENDPOINT_URL_STS": s.URL,
		"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "false", "AWS_USE_FIPS_ENDPOINT": "false", "AWS_USE_DUALSTACK_ENDPOINT": "false",
		"AWS_ACCESS_KEY_ID": AccessKey, "AWS_SECRET_ACCESS_KEY": "mock", "AWS_SESSION_TOKEN": "", "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_PROFILE": "", "AWS_DEFAULT_PROFILE": "", "AWS_CONFIG_FILE": "/dev/null", "AWS_SHARED_CREDENTIALS_FILE": "/dev/null",
	}
	var environment []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		environment = append(environment, name+"="+settings[name])
	}
	return environment
}

var signature = regexp.MustCompile(`Credential=([^/]+)/\d+/([^/]+)/`)

// admit records a call, and returns false if it has been answered with a fault.
func (m *Mock) admit(w http.ResponseWriter, r *http.Request, call Call) (now time.Duration, admitted bool) {
	call.At = m.options.Now().Sub(m.options.Zero)
	if signed := signature.FindStringSubmatch(r.Header.Get("Authorization")); signed != nil {
		call.AccessKey, call.Region = signed[1], signed[2]
	}
	m.mu.Lock()
	m.calls = append(m.calls, call)
	m.mu.Unlock()
	var fault Fault
	if m.options.Fault != nil {
		fault = m.options.Fault(call)
	}
	denial := "User: arn:aws:sts::111122223333:assumed-role/reader/session is not authorized to perform: " + call.Action
	switch ofEKS := strings.HasPrefix(call.Action, "eks:"); {
	case fault == Hangs:
		<-r.Context().Done()
	case fault == Denies && ofEKS:
		refuseInJSON(w, http.StatusForbidden, "AccessDeniedException", denial)
	case fault == Denies:
		refuseInXML(w, http.StatusForbidden, "AccessDenied", denial)
	case fault == Throttles && ofEKS:
		refuseInJSON(w, http.StatusTooManyRequests, "TooManyRequestsException", "Too Many Requests")
	case fault == Throttles:
		refuseInXML(w, http.StatusBadRequest, "Throttling", "Rate exceeded")
	}
	return call.At, fault == ""
}

func refuseInJSON(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("X-Amzn-Errortype", code)
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"message": message})
}

func refuseInXML(w http.ResponseWriter, status int, code, message string) {
	w.WriteHeader(status)
	fmt.Fprintf(w, "<ErrorResponse><Error><Code>%s</Code><Message>%s</Message></Error></ErrorResponse>", code, message)
}

// page returns the items from a token on, and the token of the rest.
func page[T any](m *Mock, items []T, token string) (some []T, next string) {
	size := m.options.PageSize
	if size == 0 {
		size = 100
	}
	from, _ := strconv.Atoi(token)
	if items = items[min(from, len(items)):]; len(items) <= size {
		return items, ""
	}
	return items[:size], strconv.Itoa(from + size)
}

func find(resources []story.AWSResource, cluster, name string) *story.AWSResource {
	if i := slices.IndexFunc(resources, func(r story.AWSResource) bool { return r.Cluster == cluster && r.Name == name }); i >= 0 {
		return &resources[i]
	}
	return nil
}

// status returns that of an update that has begun. Both services spell these alike.
func status(update story.AWSUpdate, now time.Duration) string {
	switch {
	case update.Contains(now):
		return "InProgress"
	case update.Error != nil:
		return "Failed"
	}
	return "Successful"
}
