#include "relay/rooms.hpp"

#include <algorithm>

namespace seabattle::relay {

void Rooms::open(Connection connection, std::string room) {
    clients_.try_emplace(connection, Client{.room = std::move(room)});
}

Deliveries Rooms::receive(Connection connection, std::string_view message) {
    return obey(connection, parse_request(message));
}

Deliveries Rooms::obey(Connection connection, const Request& request) {
    const auto client = clients_.find(connection);
    if (client == clients_.end()) {
        return {};
    }
    if (const auto* entry = std::get_if<Enter>(&request)) {
        return enter(connection, *entry);
    }
    Deliveries out;
    const std::optional<Member>& member = client->second.member;
    if (const auto* reason = std::get_if<Refusal>(&request)) {
        refuse(connection, *reason, out);
    } else if (!member) {
        refuse(connection, Refusal::garbled, out);
    } else if (std::holds_alternative<Ping>(request)) {
        out.push_back({connection, "pong"});
    } else if (member->paired) {
        out.push_back({*member->paired, "said " + std::string{std::get<Say>(request).payload}});
    }
    return out;
}

Deliveries Rooms::close(Connection connection) {
    Deliveries out;
    if (clients_.contains(connection)) {
        leave(connection, out);
        clients_.erase(connection);
    }
    return out;
}

Deliveries Rooms::enter(Connection connection, const Enter& entry) {
    Deliveries out;
    Client& client = clients_.at(connection);
    leave(connection, out);
    const std::map<MemberId, Connection>& present = rooms_[client.room].members;
    if (const auto older = present.find(entry.id); older != present.end()) {
        refuse(older->second, Refusal::replaced, out);
    }

    // Looked up again, since it went with the older connection if that was alone.
    Room& room = rooms_[client.room];
    const Admission admission = admit(room, entry);
    client.member = Member{.entry = entry, .arrival = Arrival{++arrivals_}};
    room.members.emplace(entry.id, connection);
    room.waiting.emplace(waiting_key(*client.member), connection);
    if (const auto* reason = std::get_if<Refusal>(&admission)) {
        refuse(connection, *reason, out);
    } else if (const auto partner = std::get<std::optional<Connection>>(admission)) {
        // To one who is paired again at once, nobody was away.
        std::erase(out, Delivery{*partner, "away"});
        pair(room, connection, *partner, out);
    } else {
        out.push_back({connection, "waiting"});
    }
    return out;
}

Rooms::Admission Rooms::admit(const Room& room, const Enter& entry) const {
    if (entry.partner) {
        const auto named = room.members.find(*entry.partner);
        if (named == room.members.end()) {
            return std::nullopt;
        }
        const Member& other = clients_.at(named->second).member.value();
        if (other.entry.partner.value_or(entry.id) != entry.id) {
            return Refusal::taken;
        }
        return named->second;
    }
    if (const std::optional<Connection> expecting = room.first_waiting(entry.id)) {
        return expecting;
    }
    if (entry.role == Role::any) {
        return room.first_waiting(kRoleWords.name(Role::any));
    }
    const std::optional<Connection> host = room.first_waiting(kRoleWords.name(Role::host));
    if (entry.role == Role::host) {
        return host ? Admission{Refusal::in_use} : std::nullopt;
    }
    if (host) {
        return host;
    }
    return room.members.empty() ? Refusal::unknown : Refusal::taken;
}

void Rooms::pair(Room& room, Connection one, Connection other, Deliveries& out) {
    for (const auto& [own, theirs] : {std::pair{one, other}, std::pair{other, one}}) {
        Member& member = clients_.at(own).member.value();
        const MemberId& partner = clients_.at(theirs).member.value().entry.id;
        room.waiting.erase(waiting_key(member));
        member.entry.partner = partner;
        member.paired = theirs;
        out.push_back({own, "paired " + partner});
    }
    ++pair_count_;
}

void Rooms::leave(Connection connection, Deliveries& out) {
    Client& client = clients_.at(connection);
    const std::optional<Member> member = std::exchange(client.member, std::nullopt);
    if (!member) {
        return;
    }
    Room& room = rooms_.at(client.room);
    room.members.erase(member->entry.id);
    room.waiting.erase(waiting_key(*member));
    if (member->paired) {
        Member& left = clients_.at(*member->paired).member.value();
        left.paired.reset();
        room.waiting.emplace(waiting_key(left), *member->paired);
        out.push_back({*member->paired, "away"});
        --pair_count_;
    }
    if (room.members.empty()) {
        rooms_.erase(client.room);
    }
}

void Rooms::refuse(Connection connection, Refusal reason, Deliveries& out) {
    out.push_back({connection, refusal_text(reason), true});
    leave(connection, out);
    clients_.erase(connection);
}

std::pair<std::string, Rooms::Arrival> Rooms::waiting_key(const Member& member) {
    const Enter& entry = member.entry;
    return {entry.partner.value_or(std::string{kRoleWords.name(entry.role)}), member.arrival};
}

std::optional<Connection> Rooms::Room::first_waiting(std::string_view wanted) const {
    const auto first = waiting.lower_bound({std::string{wanted}, Arrival{}});
    if (first == waiting.end() || first->first.first != wanted) {
        return std::nullopt;
    }
    return first->second;
}

}  // namespace seabattle::relay
