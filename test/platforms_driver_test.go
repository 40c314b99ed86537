//go:build platforms && linux

package test

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A command is one of WebDriver's, by its path in HTTP and its name in Firefox's Marionette.
type command struct{ path, name string }

var (
	navigate     = command{"url", "Navigate"}
	refresh      = command{"refresh", "Refresh"}
	execute      = command{"execute/sync", "ExecuteScript"}
	perform      = command{"actions", "PerformActions"}
	newWindow    = command{"window/new", "NewWindow"}
	switchWindow = command{"window", "SwitchToWindow"}
	switchFrame  = command{"frame", "SwitchToFrame"}
)

// A driver sends a browser one command, with parameters in JSON, and gives the value of its reply.
type driver func(c command, parameters string) (json.RawMessage, error)

func freeAddress(t *testing.T) (address, port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	return listener.Addr().String(), port
}

func dial(t *testing.T, address string) (conn net.Conn) {
	waitFor(t, "a browser at "+address, func() bool {
		conn, _ = net.Dial("tcp", address) // it is refused until the browser is ready
		return conn != nil
	})
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// startFirefox speaks Marionette, since Debian has no geckodriver to translate.
func startFirefox(t *testing.T) driver {
	s := newScreen(t)
	address, port := freeAddress(t)
	must(t, os.WriteFile(filepath.Join(s.home, "user.js"), []byte(`user_pref("marionette.port", `+port+`);`), 0o666))
	s.start(exec.Command("firefox-esr", "--marionette", "--profile", s.home))
	conn := dial(t, address)
	replies := bufio.NewReader(conn)
	read := func() []byte {
		prefix, err := replies.ReadString(':')
		must(t, err)
		length, _ := strconv.Atoi(strings.TrimSuffix(prefix, ":"))
		message, err := io.ReadAll(io.LimitReader(replies, int64(length)))
		must(t, err)
		return message
	}
	send := func(c command, parameters string) (json.RawMessage, error) {
		message := fmt.Sprintf(`[0,0,"WebDriver:%s",%s]`, c.name, parameters)
		_, err := fmt.Fprintf(conn, "%d:%s", len(message), message)
		must(t, err)
		var reply [4]json.RawMessage // its kind, number, error and result
		must(t, json.Unmarshal(read(), &reply))
		if string(reply[2]) != "null" {
			return nil, fmt.Errorf("%s", reply[2])
		}
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(reply[3], &result); err != nil || result.Value != nil {
			return result.Value, err
		}
		return reply[3], nil // an object has no wrapper
	}
	read() // its greeting
	_, err := send(command{name: "NewSession"}, "{}")
	must(t, err)
	return send
}

func startWebKit(t *testing.T) driver {
	s := newScreen(t)
	address, port := freeAddress(t)
	s.start(exec.Command("WebKitWebDriver", "--port="+port))
	dial(t, address)
	session := "http://" + address + "/session"
	request := func(method, path, body string) (json.RawMessage, error) {
		req, err := http.NewRequest(method, session+path, bytes.NewReader([]byte(body)))
		must(t, err)
		response, err := http.DefaultClient.Do(req)
		must(t, err)
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
			return nil, cmp.Or(err, fmt.Errorf("%s", reply.Value))
		}
		return reply.Value, nil
	}
	reply, err := request(http.MethodPost, "", `{"capabilities": {}}`)
	var started struct{ SessionID string }
	must(t, cmp.Or(err, json.Unmarshal(reply, &started)))
	session += "/" + started.SessionID
	t.Cleanup(func() { _, _ = request(http.MethodDelete, "", "") }) // which ends the browser
	return func(c command, parameters string) (json.RawMessage, error) {
		return request(http.MethodPost, "/"+c.path, parameters)
	}
}
