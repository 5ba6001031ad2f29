<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project, which scripts/test-java-package builds outside the checkout. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>main-job</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.gpucv</groupId>
      <artifactId>gpucv</artifactId>
      <version>${gpucv.version}</version>
    </dependency>
  </dependencies>
</project>
