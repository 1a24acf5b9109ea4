#include "app/gui/window/desktop.h"

#ifdef CALOTYPE_XCB
#include <xcb/xcb.h>
#endif

#include <cstdlib>
#include <memory>
#include <string>

namespace calotype::gui {

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

std::vector<std::byte> x11Profile([[maybe_unused]] qsizetype monitor) {
#ifdef CALOTYPE_XCB
    const auto owned = []<class Reply>(Reply* reply) {
        return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
    };
    const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> connection(
        xcb_connect(nullptr, nullptr), xcb_disconnect);
    xcb_connection_t* x = connection.get();
    if (xcb_connection_has_error(x) != 0)
        return {};
    const std::string name = monitor > 0 ? "_ICC_PROFILE_" + std::to_string(monitor) : "_ICC_PROFILE";
    const auto atom =
        owned(xcb_intern_atom_reply(x, xcb_intern_atom(x, 1, name.size(), name.data()), nullptr));
    if (!atom || atom->atom == XCB_ATOM_NONE)
        return {};
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x)).data->root;
    const auto property = owned(xcb_get_property_reply(
        x, xcb_get_property(x, 0, root, atom->atom, XCB_GET_PROPERTY_TYPE_ANY, 0, 1 << 24), nullptr));
    if (property) {
        const auto* bytes = static_cast<const std::byte*>(xcb_get_property_value(property.get()));
        return {bytes, bytes + xcb_get_property_value_length(property.get())};
    }
#endif
    return {};
}

} // namespace calotype::gui
