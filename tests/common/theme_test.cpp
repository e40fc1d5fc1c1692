#include "common/view/message_label.h"
#include "common/view/theme.h"
#include "support/test_support.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>
#include <ranges>

namespace gamenight {

class ThemeTest : public QObject
{
    Q_OBJECT

    /// As the Web Content Accessibility Guidelines define it.
    static double contrast(const QColor &one, const QColor &other)
    {
        const auto luminance = [](const QColor &color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) +
                   0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

private slots:
    void cleanup() { applyTheme(Theme::Light); }

    void textStandsOutOnEverySurface_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::addColumn<Mood>("mood");
        for (const Mood mood : {Mood::Lanes, Mood::Parchment, Mood::Snow}) {
            QTest::addRow("light %d", static_cast<int>(mood)) << false << mood;
            QTest::addRow("dark %d", static_cast<int>(mood)) << true << mood;
        }
    }
    void textStandsOutOnEverySurface()
    {
        QFETCH(bool, dark);
        applyTheme(dark ? Theme::Dark : Theme::Light);
        QFETCH(Mood, mood);
        applyMood(mood);
        const QPalette palette = QApplication::palette();
        QCOMPARE(isDark(palette), dark);
        const Colors own = colors(palette);
        QCOMPARE(palette.window().color(), colors(mood, dark).window);
        QVERIFY(contrast(own.onBand, own.band) >= 7);
        for (const QColor &surface : {palette.window().color(), palette.button().color(), own.card, own.tint}) {
            for (const QColor &ink : {own.text, own.mutedText, own.accent, own.good, own.warning, own.bad}) {
                QVERIFY2(contrast(ink, surface) >= 4.5, qPrintable(ink.name() + " on " + surface.name()));
            }
        }
        for (const QColor &fill : {own.accent, own.good, own.warning, own.bad}) {
            QVERIFY2(contrast(own.onAccent, fill) >= 4.5, qPrintable(fill.name()));
        }
    }

    void figuresLineUp()
    {
        for (const Type type : {Type::Caption, Type::Body, Type::Strong, Type::Figure}) {
            const QFontMetricsF metrics(typeFont(type));
            QCOMPARE(QFontInfo(typeFont(type)).family(), "Lato");
            QCOMPARE(metrics.horizontalAdvance("111"), metrics.horizontalAdvance("300"));
        }
    }

    void aCapitalKeepsItsAccent()
    {
        for (const Type type : {Type::Caption, Type::Body, Type::Title, Type::Display}) {
            QLabel label("É");
            label.ensurePolished();
            label.setFont(typeFont(type));
            const QFontMetricsF metrics(label.font());
            QCOMPARE_GE(label.contentsRect().top() + metrics.ascent() + 0.5, -metrics.tightBoundingRect("É").top());
        }
    }

    void aProblemOnShowFollowsAChangeOfTheme()
    {
        MessageLabel label;
        label.showProblem("No");
        applyTheme(Theme::Dark);
        QTRY_VERIFY(isDark(label.palette()));
        QVERIFY(contrast(label.palette().color(label.foregroundRole()), label.palette().window().color()) >= 4.5);
    }

    void aDialogShowsItsFocusBeforeTabIsPressed()
    {
        QDialog dialog;
        QPushButton button("Go", &dialog);
        button.setAutoDefault(false);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        button.setFocus();
        const QImage focused = button.grab().toImage();
        button.clearFocus();
        QVERIFY(button.grab().toImage() != focused);
    }

    void aChoiceTooLongForItsBoxEndsInAnEllipsis()
    {
        const auto shown = [](const QString &text) {
            QComboBox box;
            box.addItem(text);
            box.setFixedSize(90, 30);
            return box.grab().toImage();
        };
        const QImage tooLong = shown(QString(40, 'W'));
        const auto counts = std::views::iota(1, 9);
        QVERIFY(std::ranges::any_of(counts, [&](int count) { return shown(QString(count, 'W') + "…") == tooLong; }));
    }

    void theWheelChangesNoBox()
    {
        QSpinBox number;
        QComboBox choice;
        choice.addItems({"first", "second", "third"});
        choice.setCurrentIndex(1);
        number.setValue(5);
        for (QWidget *box : QWidgetList{&number, &choice}) {
            box->show();
            QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(box, &wheel);
            QVERIFY2(!wheel.isAccepted(), "the page behind must scroll");
        }
        QCOMPARE(number.value(), 5);
        QCOMPARE(choice.currentIndex(), 1);
    }
};

GAMENIGHT_TEST(ThemeTest)

} // namespace gamenight

#include "theme_test.moc"
