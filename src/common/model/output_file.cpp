#include "common/model/output_file.h"

#include "common/model/data_folder.h"
#include "common/model/error.h"

#include <QCoreApplication>
#include <QDir>

namespace gamenight {
namespace {

struct Output
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::Output)
};

bool isPdf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(5) == "%PDF-";
}

} // namespace

void OutputBatch::commit()
{
    for (const auto &file : m_files) {
        file->commit();
    }
    m_files.clear();
}

OutputFile::OutputFile(QString dataDir, QString path, Replacing replacing, OutputBatch *batch)
    : m_dataDir(std::move(dataDir))
    , m_path(std::move(path))
    , m_replacing(replacing)
    , m_batch(batch)
{
    check();
    if (m_batch != nullptr) {
        if (std::ranges::any_of(m_batch->m_paths, [this](const QString &other) { return isSameFile(other, m_path); })) {
            throw Error(Output::tr("Cannot write %1: two different files were given that name.").arg(shownPath()));
        }
        m_batch->m_paths += m_path;
    }
}

QString OutputFile::shownPath() const
{
    return QDir::toNativeSeparators(m_path);
}

void OutputFile::check() const
{
    const auto refuse = [this](const QString &message) { throw Error(message.arg(shownPath())); };
    if (m_path.isEmpty()) {
        throw Error(Output::tr("The name of the file to write is empty."));
    }
    if (isKeptByProgram(m_dataDir, m_path) || isKeptByProgram(defaultDataDir(), m_path)) {
        refuse(Output::tr("Cannot write %1: Game Night keeps its own data there. Choose another place."));
    }
    const QFileInfo target(resolvedPath(m_path));
    if (target.isDir() || QDir::fromNativeSeparators(m_path).endsWith(u'/')) {
        refuse(Output::tr("Cannot write %1: it is a folder."));
    }
    if (!QFileInfo(target.path()).isDir() && !isSameFile(m_dataDir, target.path())) {
        throw Error(Output::tr("Cannot write %1: there is no folder %2.")
                        .arg(shownPath(), QDir::toNativeSeparators(target.path())));
    }
    if (!target.exists() && !QFileInfo::exists(m_path)) {
        return;
    }
    if (!target.isFile()) {
        refuse(Output::tr("Cannot write %1: it is not an ordinary file."));
    }
    if (m_replacing == Replacing::Nothing || (m_replacing == Replacing::OnlyPdf && !isPdf(target.filePath()))) {
        refuse(m_batch != nullptr ? Output::tr("%1 already exists. Choose another name, or add --force to replace it.")
                                  : Output::tr("%1 already exists. Choose another name."));
    }
}

void OutputFile::write(const QByteArray &contents) const
{
    // Again, because making the contents may have taken a while.
    check();
    const QString target = resolvedPath(m_path);
    if (isSameFile(m_dataDir, QFileInfo(target).path())) {
        QDir().mkpath(m_dataDir);
    }
    auto file = std::make_unique<StagedFile>(target, contents);
    if (m_batch != nullptr) {
        m_batch->m_files.push_back(std::move(file));
    } else {
        file->commit();
    }
}

} // namespace gamenight
