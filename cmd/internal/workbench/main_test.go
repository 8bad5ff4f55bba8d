//go:build unix

package workbench_test

import (
	"testing"

	"brood/cmd/internal/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m, func() { closeBrowser() }) }
