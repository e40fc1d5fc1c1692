#include "app/incoming_files.h"

#include "common/model/error.h"
#include "common/model/file_kind.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QWidget>
#include <QWindow>

namespace gamenight::app {
namespace {

QString tabForJson(const QString &path)
{
    constexpr qint64 largest = qint64{64} * 1024 * 1024;
    try {
        const QString format = JsonNode::fromFile(path, largest)["format"].value().toString();
        if (format == "gamenight-league"_L1) {
            return u"bowling"_s;
        }
        // The rest are characters, ours or another program's, and homebrew.
        return format.startsWith("gamenight-slalom"_L1) ? u"slalom"_s : u"character"_s;
    } catch (const Error &) {
        return {};
    }
}

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

QString tabForFile(const QString &path)
{
    const QString ending = u'.' + QFileInfo(path).suffix().toLower();
    if (ending == fileEnding(FileKind::Character)) {
        return u"character"_s;
    }
    if (ending == fileEnding(FileKind::Replay)) {
        return u"slalom"_s;
    }
    const QStringList scores = scoreSheetEndings() << fileEnding(FileKind::League);
    return scores.contains(ending) ? u"bowling"_s : tabForJson(path);
}

IncomingFiles::IncomingFiles(QWidget *window)
    : QObject(window)
    , m_window(window)
{
    window->setAcceptDrops(true);
    // The application sees a drop before the widget under the pointer does.
    QCoreApplication::instance()->installEventFilter(this);
}

bool IncomingFiles::eventFilter(QObject *watched, QEvent *event)
{
    QStringList paths;
    const QEvent::Type type = event->type();
    if (type == QEvent::FileOpen) {
        paths += static_cast<QFileOpenEvent *>(event)->file();
    } else if ((type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop) &&
               watched == m_window->windowHandle()) {
        auto *drop = static_cast<QDropEvent *>(event);
        paths = localFiles(*drop->mimeData());
        if (!paths.isEmpty()) {
            drop->setDropAction(Qt::CopyAction);
            drop->accept();
        }
    }
    if (!paths.isEmpty() && (type == QEvent::FileOpen || type == QEvent::Drop)) {
        // Later, so that the program that the files came from is not kept waiting.
        QMetaObject::invokeMethod(this, [this, paths] { emit arrived(paths); }, Qt::QueuedConnection);
    }
    return !paths.isEmpty();
}

} // namespace gamenight::app
