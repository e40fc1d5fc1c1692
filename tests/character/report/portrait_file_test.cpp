#include "character/report/portrait.h"
#include "common/model/files.h"
#include "support/fuzz_in_place.h"

#include <QBuffer>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace gamenight::character {

class PortraitFileTest : public QObject
{
    Q_OBJECT

private slots:
    void aMangledPictureIsReadOrRefused()
    {
        QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QImage picture(24, 16, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QBuffer photo;
        QVERIFY(picture.save(&photo, "JPEG"));
        const QTemporaryDir folder;
        test::fuzzInPlace(photo.data(), 40, [path = folder.filePath("photo")](const QByteArray &bytes) {
            writeFile(path, bytes);
            const QImage portrait = decodePortrait(readPortrait(path));
            QVERIFY(!portrait.isNull() && portrait.width() == portrait.height());
        });
    }
};

GAMENIGHT_TEST(PortraitFileTest)

} // namespace gamenight::character

#include "portrait_file_test.moc"
