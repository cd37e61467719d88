#include "relay/local_addresses.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <bit>
#include <map>
#include <span>

#include "base/text.hpp"

namespace seabattle::relay {
namespace {

/// The bridges of containers and virtual machines, and tunnels, as Linux and Windows name them.
bool is_virtual(const NetworkInterface& adapter) {
    constexpr auto kStarts = std::to_array<std::string_view>(
        {"docker", "br-", "veth", "virbr", "lxc", "lxd", "incus", "podman", "cni", "vbox", "vmnet",
         "vmware", "virtualbox", "tun", "tap", "wg", "zt", "zerotier", "tailscale"});
    const std::string name = lower_case(adapter.name);
    // VirtualBox's own network, whose adapter Windows calls plain "Ethernet 2".
    const bool host_only = adapter.address == std::array<std::uint8_t, 4>{192, 168, 56, 1};
    return host_only || std::ranges::any_of(kStarts, [&](std::string_view start) {
               return name.starts_with(start);
           });
}

/// Lower is likelier.
int home_rank(const NetworkInterface& adapter) {
    const int first = adapter.address[0];
    const int second = adapter.address[1];
    if (is_virtual(adapter)) {
        return 5;
    }
    if (first == 192 && second == 168) {
        return 0;
    }
    if (first == 10) {
        return 1;
    }
    if (first == 172 && second / 16 == 1) {
        return 2;
    }
    return first == 169 && second == 254 ? 4 : 3;
}

}  // namespace

std::vector<std::string> best_first(const std::vector<NetworkInterface>& interfaces) {
    std::multimap<int, std::string> ranked;
    for (const NetworkInterface& adapter : interfaces) {
        const auto& bytes = adapter.address;
        if (bytes[0] != 127) {
            ranked.emplace(home_rank(adapter),
                           fmt::format("{}.{}.{}.{}", bytes[0], bytes[1], bytes[2], bytes[3]));
        }
    }
    std::vector<std::string> addresses;
    addresses.reserve(ranked.size());
    for (const auto& [rank, address] : ranked) {
        addresses.push_back(address);
    }
    return addresses;
}

std::vector<std::string> local_addresses() {
    uv_interface_address_t* list = nullptr;
    int count = 0;
    if (uv_interface_addresses(&list, &count) != 0) {
        return {};
    }
    std::vector<NetworkInterface> interfaces;
    for (const uv_interface_address_t& item : std::span{list, static_cast<std::size_t>(count)}) {
        const sockaddr_in& address = item.address.address4;
        if (item.is_internal == 0 && address.sin_family == AF_INET) {
            interfaces.push_back(
                {item.name, std::bit_cast<std::array<std::uint8_t, 4>>(address.sin_addr)});
        }
    }
    uv_free_interface_addresses(list, count);
    return best_first(interfaces);
}

}  // namespace seabattle::relay
