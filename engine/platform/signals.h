#pragma once

namespace calotype {

/// From now on the first Ctrl-C, or its kin, is only noted.
void deferEndingSignals();
bool hasDeferredSignal();
/// Lets that signal end the process, as it would have.
void raiseDeferredSignal();

/// From now on a write to a pipe without a reader fails, and does not end the process.
void surviveClosedPipes();
/// From now on a limit on the size of files fails a write, as a full disk does, and does not end the process.
void surviveFileSizeLimit();

} // namespace calotype
