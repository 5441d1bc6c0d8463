package cluster

import (
	"context"
	"os"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// UserKubeconfig returns the path of a kubeconfig for a user who has no rights
// until Grant gives some.
func (c *Cluster) UserKubeconfig(user string) (string, error) {
	config, err := c.userConfig(envtest.User{Name: user})
	if err != nil {
		return "", err
	}
	return WriteKubeconfig(c.Dir, config)
}

func (c *Cluster) userConfig(user envtest.User) (*rest.Config, error) {
	c.mu.Lock() // envtest's certificate authority counts its serial numbers
	defer c.mu.Unlock()
	return c.server.AddUser(user, &rest.Config{
		Host:            "https://" + c.server.HostPort(),
		TLSClientConfig: rest.TLSClientConfig{CAData: c.server.CA},
		QPS:             -1,
		WarningHandler:  rest.NoWarnings{},
	})
}

// TokenConfig returns a client configuration with a new token of a service
// account, which it creates, like its namespace, if need be. To Grant, that
// user is system:serviceaccount:<namespace>:<name>.
func (c *Cluster) TokenConfig(ctx context.Context, namespace, name string) (*rest.Config, error) {
	if err := c.CreateNamespace(ctx, namespace); err != nil {
		return nil, err
	}
	accounts := c.Client.CoreV1().ServiceAccounts(namespace)
	_, err := accounts.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, err
	}
	request, err := accounts.CreateToken(ctx, name, &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	config := rest.AnonymousClientConfig(c.Config)
	config.BearerToken = request.Status.Token
	return config, nil
}

// CreateNamespace makes sure that a namespace exists.
func (c *Cluster) CreateNamespace(ctx context.Context, name string) error {
	_, err := c.Client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// Read is the rule that allows get, list and watch on a group's resources.
func Read(group string, resources ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{Verbs: []string{"get", "list", "watch"}, APIGroups: []string{group}, Resources: resources}
}

// Grant adds to a user's rights in one namespace, or everywhere if it is empty.
func (c *Cluster) Grant(ctx context.Context, user, namespace string, rules ...rbacv1.PolicyRule) error {
	rbac, meta := c.Client.RbacV1(), metav1.ObjectMeta{GenerateName: "grant-"}
	role, err := rbac.ClusterRoles().Create(ctx, &rbacv1.ClusterRole{ObjectMeta: meta, Rules: rules}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	ref := rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role.Name}
	subjects := []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: user}}
	if namespace == "" {
		_, err = rbac.ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects}, metav1.CreateOptions{})
		return err
	}
	if err := c.CreateNamespace(ctx, namespace); err != nil {
		return err
	}
	_, err = rbac.RoleBindings(namespace).Create(ctx, &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects}, metav1.CreateOptions{})
	return err
}

// WriteKubeconfig saves a client configuration in a new file under dir, and
// returns its path. The file's one context is named "local".
func WriteKubeconfig(dir string, config *rest.Config) (string, error) {
	file, err := os.CreateTemp(dir, "kubeconfig-")
	if err != nil {
		return "", err
	}
	file.Close()
	const name = "local"
	return file.Name(), clientcmd.WriteToFile(clientcmdapi.Config{
		CurrentContext: name,
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{name: {
			ClientCertificateData: config.CertData,
			ClientKeyData:         config.KeyData,
			Token:                 config.BearerToken,
			TokenFile:             config.BearerTokenFile,
		}},
	}, file.Name())
}
