object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 5
    finalizers: [awscluster.infrastructure.cluster.x-k8s.io]
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: $cluster, uid: $ClusterUID, controller: true, blockOwnerDeletion: true}
  spec:
    bastion: {enabled: false}
    controlPlaneEndpoint: {host: api.$cluster.example.com, port: 6443}
    controlPlaneLoadBalancer: {crossZoneLoadBalancing: true, loadBalancerType: nlb, scheme: internal}
    identityRef: {kind: AWSClusterControllerIdentity, name: default}
    network:
      subnets:
        - &subnet
          id: $cluster-subnet-private-eu-west-1a
          availabilityZone: eu-west-1a
          cidrBlock: 10.0.64.0/18
          isPublic: false
          tags: {kubernetes.io/cluster/$cluster: owned, kubernetes.io/role/internal-elb: "1", sigs.k8s.io/cluster-api-provider-aws/cluster/$cluster: owned}
        - {<<: *subnet, id: $cluster-subnet-private-eu-west-1b, availabilityZone: eu-west-1b, cidrBlock: 10.0.128.0/18}
        - {<<: *subnet, id: $cluster-subnet-private-eu-west-1c, availabilityZone: eu-west-1c, cidrBlock: 10.0.192.0/18}
        - {<<: *subnet, id: $cluster-subnet-public-eu-west-1a, cidrBlock: 10.0.0.0/20, isPublic: true}
        - {<<: *subnet, id: $cluster-subnet-public-eu-west-1b, availabilityZone: eu-west-1b, cidrBlock: 10.0.16.0/20, isPublic: true}
        - {<<: *subnet, id: $cluster-subnet-public-eu-west-1c, availabilityZone: eu-west-1c, cidrBlock: 10.0.32.0/20, isPublic: true}
      vpc: {availabilityZoneSelection: Ordered, availabilityZoneUsageLimit: 3, cidrBlock: 10.0.0.0/16, id: vpc-$vpc}
    partition: aws
    region: eu-west-1
  status:
    conditions:
      - &up {type: Ready, status: "True", lastTransitionTime: $launched}
      - {<<: *up, type: ClusterSecurityGroupsReady}
      - {<<: *up, type: InternetGatewayReady, lastTransitionTime: $accepted}
      - {<<: *up, type: LoadBalancerReady}
      - {<<: *up, type: NatGatewaysReady}
      - {type: Paused, status: "False", reason: NotPaused, lastTransitionTime: $created}
      - {<<: *up, type: RouteTablesReady}
      - {<<: *up, type: SubnetsReady, lastTransitionTime: $accepted}
      - {<<: *up, type: VpcEndpointsReadyCondition}
      - {<<: *up, type: VpcReady, lastTransitionTime: $accepted}
    failureDomains: {eu-west-1a: {controlPlane: true}, eu-west-1b: {controlPlane: true}, eu-west-1c: {controlPlane: true}}
    networkStatus:
      apiServerElb: {dnsName: api.$cluster.example.com, name: $cluster-apiserver, scheme: internal}
      securityGroups:
        node:
          id: sg-$securityGroup
          name: $cluster-node
          ingressRule:
            - {description: Kubelet API, fromPort: 10250, toPort: 10250, protocol: tcp, sourceSecurityGroupIds: [sg-$securityGroup]}
            - {description: Node Port Services, fromPort: 30000, toPort: 32767, protocol: tcp, cidrBlocks: [10.0.0.0/16]}
    ready: true
