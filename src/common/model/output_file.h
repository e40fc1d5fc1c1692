#pragma once

#include "common/model/files.h"

#include <memory>
#include <vector>

namespace gamenight {

/// Outputs that appear together or not at all. What is not committed leaves no trace.
class OutputBatch
{
public:
    void commit();

private:
    friend class OutputFile;

    QStringList m_paths;
    std::vector<std::unique_ptr<StagedFile>> m_files;
};

/// A place where the user has asked for a file, checked to be safe. All that a command or the window saves outside the
/// program's own stores goes through one.
class OutputFile
{
public:
    enum class Replacing { Nothing, OnlyPdf, AnyFile };

    /// Throws Error for a missing folder, for a file that may not be replaced, and always for what the program keeps
    /// in its data folder. With a batch, the file appears only when that is committed.
    OutputFile(QString dataDir, QString path, Replacing replacing = Replacing::Nothing, OutputBatch *batch = nullptr);

    [[nodiscard]] const QString &path() const { return m_path; }
    /// For a message.
    [[nodiscard]] QString shownPath() const;

    /// In one step, or not at all. Throws Error.
    void write(const QByteArray &contents) const;

private:
    void check() const;

    QString m_dataDir;
    QString m_path;
    Replacing m_replacing;
    OutputBatch *m_batch;
};

} // namespace gamenight
