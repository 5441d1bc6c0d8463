package aws

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
	"golang.org/x/time/rate"

	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/resource"
)

const (
	// CAPA shares the account's quota of calls.
	defaultPace = 4
	// commandPace is for a command, which asks once while a person waits.
	commandPace    = 10
	defaultTimeout = 10 * time.Second
	workers        = 4

	shortestBackoff, longestBackoff = time.Minute, 4 * time.Minute
)

// accountKey names one quota of calls. An empty role stands for the SDK's own credentials.
type accountKey struct{ role, region string }

// account has a queue and a pace of its own, so that one that hangs holds up no other.
type account struct {
	accountKey
	eks         *eks.Client
	autoScaling *autoscaling.Client
	queue       evidence.Queue

	backoff   time.Duration
	resumesAt resource.Time
}

func (s *Source) account(key accountKey) *account {
	if a := s.accounts[key]; a != nil {
		return a
	}
	config := s.options.Config.Copy()
	config.Region = key.region
	// The next round is the retry. The SDK's own would add to a throttled account's load.
	config.Retryer, config.RetryMaxAttempts = func() sdk.Retryer { return sdk.NopRetryer{} }, 0
	config.APIOptions = []func(*middleware.Stack) error{paced(rate.NewLimiter(s.options.Pace, workers), s.options.Timeout)}
	if key.role != "" {
		config.Credentials = sdk.NewCredentialsCache(stscreds.NewAssumeRoleProvider(sts.NewFromConfig(config), key.role,
			func(o *stscreds.AssumeRoleOptions) { o.RoleSessionName = "kube-condition-exporter" }))
	}
	a := &account{accountKey: key, eks: eks.NewFromConfig(config), autoScaling: autoscaling.NewFromConfig(config), queue: evidence.Queue{Workers: workers}}
	s.accounts[key] = a
	return a
}

// paced makes every call, each page too, wait its turn and end in time.
func paced(limiter *rate.Limiter, timeout time.Duration) func(*middleware.Stack) error {
	return func(stack *middleware.Stack) error {
		return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("Pace", func(
			ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler,
		) (middleware.InitializeOutput, middleware.Metadata, error) {
			if err := limiter.Wait(ctx); err != nil {
				return middleware.InitializeOutput{}, middleware.Metadata{}, err
			}
			ctx, cancel := context.WithTimeout(ctx, timeout)
			defer cancel()
			return next.HandleInitialize(ctx, in)
		}), middleware.Before)
	}
}

// backOff leaves the account alone for a while, longer each round in which it fails.
func (a *account) backOff(now resource.Time) {
	if a.resumesAt <= now {
		a.backoff = min(max(2*a.backoff, shortestBackoff), longestBackoff)
		a.resumesAt = now.Add(a.backoff)
	}
}

// fault is why a visit failed.
type fault struct {
	topic, text string
	// general is set if any other call to the account would fail too.
	general bool
}

func isNotFound(err error) bool {
	refusal, refused := errors.AsType[smithy.APIError](err)
	// Auto Scaling has no code of its own for it.
	return refused && (refusal.ErrorCode() == "ResourceNotFoundException" ||
		refusal.ErrorCode() == "ValidationError" && strings.Contains(refusal.ErrorMessage(), "not found"))
}

var iamPrefixes = map[string]string{eks.ServiceID: "eks", autoscaling.ServiceID: "autoscaling", sts.ServiceID: "sts"}

func faultOf(err error, in accountKey) fault {
	// The innermost call is the one that failed: it may be the one that fetches credentials.
	action, cause, fetchesCredentials := "the call", err, false
	for call, is := errors.AsType[*smithy.OperationError](err); is; call, is = errors.AsType[*smithy.OperationError](call.Err) {
		action, cause = iamPrefixes[call.ServiceID]+":"+call.OperationName, call.Err
		fetchesCredentials = call.ServiceID != eks.ServiceID && call.ServiceID != autoscaling.ServiceID
	}
	const meanwhile = "Updates are inferred from the cluster meanwhile."
	refusal, refused := errors.AsType[smithy.APIError](cause)
	if !refused {
		return fault{"link", fmt.Sprintf("Cannot ask AWS in %s. %s (%v)", in.region, meanwhile, err), true}
	}
	code := refusal.ErrorCode()
	detail := code + ": " + refusal.ErrorMessage()
	switch _, throttled := retry.DefaultThrottleErrorCodes[code]; {
	case throttled:
		return fault{"throttling", fmt.Sprintf("AWS throttles %s in %s, so it is asked less often. %s (%s)", action, in.region, meanwhile, detail), true}
	case code == "AccessDenied" || code == "AccessDeniedException":
		return fault{"right " + action, fmt.Sprintf("AWS denies %s: allow it for the exporter's role. %s (%s)", action, meanwhile, detail), fetchesCredentials}
	}
	// Unless it is about the credentials or the load, a refusal may be about this one object, and must not keep the others from being asked about.
	status, _ := errors.AsType[statusError](cause)
	general := fetchesCredentials || status == nil || status.HTTPStatusCode() == http.StatusForbidden || status.HTTPStatusCode() == http.StatusServiceUnavailable
	return fault{"error " + code, fmt.Sprintf("AWS refuses %s in %s. %s (%s)", action, in.region, meanwhile, detail), general}
}

type statusError interface {
	error
	HTTPStatusCode() int
}
