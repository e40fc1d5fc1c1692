#include "common/view/theme.h"
#include "common/view/wrapped_label.h"
#include "support/test_support.h"

namespace gamenight {

class WrappedLabelTest : public QObject
{
    Q_OBJECT

private slots:
    void isAsTallAsAPlainLabelAfterEachChange()
    {
        WrappedLabel label;
        QLabel plain;
        plain.setWordWrap(true);
        const std::vector<std::function<void(QLabel &)>> changes{
            [](QLabel &each) { each.setText("Strike"); },
            [](QLabel &each) { each.setText(QString("Strike ").repeated(30)); },
            [](QLabel &each) { each.setFont(scaledFont(each.font(), 1.5)); },
            [](QLabel &each) { each.setContentsMargins(20, 20, 20, 20); },
            [](QLabel &each) { each.setMinimumHeight(2000); },
        };
        int before = 0;
        for (const auto &change : changes) {
            change(label);
            change(plain);
            for (const int width : {200, 400, 200}) {
                QCOMPARE(label.heightForWidth(width), plain.heightForWidth(width));
            }
            QVERIFY(std::exchange(before, label.heightForWidth(200)) < label.heightForWidth(200));
        }
    }
};

GAMENIGHT_TEST(WrappedLabelTest)

} // namespace gamenight

#include "wrapped_label_test.moc"
