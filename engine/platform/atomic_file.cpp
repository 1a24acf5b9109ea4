#include "engine/io/atomic_file.h"

#include "engine/core/error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>

namespace calotype {

namespace fs = std::filesystem;

namespace {

constexpr mode_t newFileMode = 0666; // The umask narrows it.

/// Unlike `canonical`, this also follows a link whose target is yet to be made.
fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    for (int hop = 0; hop < mostLinks; ++hop) {
        std::error_code notALink;
        const fs::path next = fs::read_symlink(path, notALink);
        if (notALink)
            break;
        path = path.parent_path() / next;
    }
    return path;
}

fs::path folderOf(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// Not made from the target's name, which may be as long as names can be.
fs::path temporaryNameBeside(const fs::path& target) {
    std::random_device random;
    return folderOf(target) / fmt::format(".calotype-{:08x}{:08x}.tmp", random(), random());
}

Descriptor createNew(const fs::path& path) {
    return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, newFileMode));
}

std::string pathOf(const Descriptor& descriptor) {
    return fmt::format("/proc/self/fd/{}", descriptor.get());
}

/// Some file systems cannot sync, and say so with these codes; that is no failure of the write.
bool syncIfPossible(const Descriptor& descriptor) {
    return fsync(descriptor.get()) == 0 || errno == EINVAL || errno == ENOTSUP;
}

} // namespace

AtomicFile::AtomicFile(fs::path path, IfExists ifExists)
    : path_(std::move(path)), target_(followLinks(path_)), ifExists_(ifExists) {
    struct stat existing{};
    const bool exists = stat(target_.c_str(), &existing) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(existing.st_mode))
        throw FileError(path_, message("cannot be written: it is a folder or a device"));
    if (exists && ifExists == IfExists::Fail)
        throw FileError(path_, message("already exists"));
    // A rename would go through a file's write protection.
    check(!exists || access(target_.c_str(), W_OK) == 0);

    openTemporary();
    if (exists) {
        // Either may be refused, by FAT or for another user's group; the contents matter more.
        std::ignore = fchown(descriptor_.get(), existing.st_uid, existing.st_gid) == 0 ||
                      fchown(descriptor_.get(), -1, existing.st_gid) == 0;
        fchmod(descriptor_.get(), existing.st_mode & ACCESSPERMS);
    }
}

AtomicFile::~AtomicFile() {
    descriptor_.close();
    if (!temporary_.empty())
        unlink(temporary_.c_str());
}

void AtomicFile::check(bool succeeded) const {
    if (succeeded)
        return;
    if (errno == EEXIST)
        throw FileError(path_, message("already exists"));
    if (errno == ENOENT)
        throw FileError(path_, message("cannot be written: its folder does not exist"));
    throw FileError(path_, message("cannot be written: {}", lastSystemError()));
}

void AtomicFile::openTemporary() {
    // A nameless file leaves nothing behind even when the process is killed.
    descriptor_ = Descriptor(open(folderOf(target_).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, newFileMode));
    if (descriptor_.isOpen() && access(pathOf(descriptor_).c_str(), F_OK) == 0)
        return;
    fs::path name = temporaryNameBeside(target_);
    Descriptor named = createNew(name);
    check(named.isOpen());
    descriptor_ = std::move(named);
    temporary_ = std::move(name);
}

void AtomicFile::writeAt(std::uint64_t offset, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = pwrite(descriptor_.get(), bytes.data(), bytes.size(), offset);
        if (count < 0 && errno == EINTR)
            continue;
        if (count == 0) // The system then gives no cause.
            errno = ENOSPC;
        check(count > 0);
        bytes = bytes.subspan(count);
        offset += count;
    }
    size_ = std::max(size_, offset);
}

bool AtomicFile::renameWithoutReplacing() const {
    const char* from = temporary_.c_str();
    const char* to = target_.c_str();
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    // NFS lacks that flag, but has hard links.
    if (errno != EEXIST && link(from, to) == 0) {
        unlink(from);
        return true;
    }
    // Some FUSE and SMB mounts have neither: claim the name, then replace our own empty file.
    if (errno == EEXIST || !createNew(target_).isOpen())
        return false;
    if (rename(from, to) == 0)
        return true;
    const int cause = errno;
    unlink(to);
    errno = cause;
    return false;
}

void AtomicFile::commit() {
    check(syncIfPossible(descriptor_));
    if (temporary_.empty()) {
        fs::path name = temporaryNameBeside(target_);
        check(linkat(AT_FDCWD, pathOf(descriptor_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0);
        temporary_ = std::move(name);
    }
    check(descriptor_.close());
    check(ifExists_ == IfExists::Replace ? rename(temporary_.c_str(), target_.c_str()) == 0
                                         : renameWithoutReplacing());
    temporary_.clear();

    const Descriptor folder(open(folderOf(target_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    check(!folder.isOpen() || syncIfPossible(folder));
}

void writeFile(const fs::path& path, std::string_view contents, IfExists ifExists) {
    AtomicFile file(path, ifExists);
    file.write(contents);
    file.commit();
}

} // namespace calotype
