language: de
about: Customer chat of Lumavia Glasfaser, an invented fibre provider; short replies in varied styles, addressing the customer as "Sie"
chunks:
  tarife: |
    Tarife für Privatkunden
    | Tarif | Download | Upload | Monatspreis | Telefonie |
    |---|---|---|---|---|
    | Faser 150 | 150 Mbit/s | 75 Mbit/s | 34 € | nach Minuten |
    | Faser 400 | 400 Mbit/s | 200 Mbit/s | 44 € | Flatrate ins deutsche Festnetz |
    | Faser 1000 | 1.000 Mbit/s | 500 Mbit/s | 69 € | Flatrate ins deutsche Festnetz und in alle deutschen Mobilfunknetze |
    Das Datenvolumen ist in allen Tarifen unbegrenzt.
  laufzeit: |
    Laufzeit und Kündigung
    Die Mindestlaufzeit beträgt 24 Monate und beginnt am Tag der Freischaltung, nicht mit der Bestellung. Der Vertrag kann mit einer Frist von einem Monat gekündigt werden, erstmals zum Ende der Mindestlaufzeit. Die Kündigung ist im Kundenportal oder per Brief zu erklären; telefonische Kündigungen werden nicht angenommen.
  wechsel: |
    Kann ich meinen Tarif ändern?
    Ein Wechsel in einen schnelleren Tarif ist jederzeit kostenlos möglich und wird am nächsten Werktag wirksam. Die Mindestlaufzeit beginnt dadurch nicht neu. Eine Herabstufung ist frühestens nach zwölf Vertragsmonaten zulässig und kostet einmalig 19 €.
  router: |
    Mietgeräte
    | Gerät | Miete pro Monat | WLAN | LAN-Anschlüsse | Basis für Schnurlostelefone |
    |---|---|---|---|---|
    | LumaBox Start | 4 € | Wi-Fi 6 | 2 | nein |
    | LumaBox Pro | 7 € | Wi-Fi 7 | 4 | ja |
    | LumaPunkt (WLAN-Verstärker) | 3 € | Wi-Fi 6 | 1 | nein |
  eigenes-geraet: |
    Darf ich einen eigenen Router verwenden?
    Ja. Das Gerät muss PPPoE und die VLAN-ID 22 unterstützen. Die Zugangsdaten stehen im Kundenportal unter „Mein Anschluss“. Für Fremdgeräte leistet Lumavia keine Einrichtungshilfe.
  rueckgabe: |
    Mietgeräte sind innerhalb von 21 Tagen nach Vertragsende samt Netzteil zurückzusenden. Ein kostenloses Retourenetikett liegt im Kundenportal bereit. Bei ausbleibender Rücksendung werden 90 € je Router berechnet. Das Glasfasermodem an der Wand verbleibt in der Wohnung.
  hausanschluss: |
    So kommt die Faser ins Haus
    Vor dem Bau findet eine Begehung statt, bei der der Leitungsweg festgelegt wird. Danach folgt der Tiefbau, zuletzt die Montage der Glasfaserdose. Die Montage dauert etwa zwei Stunden; dabei muss eine volljährige Person anwesend sein. Mieter benötigen vor Baubeginn die schriftliche Zustimmung des Eigentümers.
    Bei Bestellung während der Vorvermarktung ist der Hausanschluss kostenlos, danach kostet er 590 €. In beiden Fällen sind 15 Meter Leitung ab Grundstücksgrenze enthalten. Jeder weitere Meter wird mit 35 € berechnet.
  leuchten: |
    Leuchten am Glasfasermodem
    - POWER aus: keine Stromversorgung, Netzteil prüfen.
    - PON blinkt grün: Das Modem meldet sich im Netz an. Das dauert bis zu fünf Minuten.
    - PON leuchtet grün: Die Verbindung steht.
    - LOS leuchtet rot: Es kommt kein Lichtsignal an. Glasfaserstecker nicht abziehen, Störung melden.
    - LAN aus: Das Kabel zum Router ist nicht verbunden.
  ausfall: |
    Entstörung und Gutschrift
    Bei einem vollständigen Ausfall schreibt Lumavia ab dem dritten Tag nach Eingang der Störungsmeldung 10 € pro Tag gut. Die Gutschrift erscheint ohne Antrag auf der nächsten Rechnung. Technikereinsätze sind kostenlos, sofern die Ursache im Netz von Lumavia liegt. Hat der Kunde den Schaden verursacht, fällt eine Pauschale von 79 € an.
  rechnung: |
    Rund ums Bezahlen
    Der Rechnungsbetrag wird am 8. jedes Monats per Lastschrift eingezogen. Online-Rechnungen sind kostenlos und bleiben 18 Monate im Kundenportal abrufbar. Eine Papierrechnung kostet 2 € pro Monat. Kreditkarten und PayPal werden nicht akzeptiert.
  umzug: |
    Ein Umzug ist mindestens vier Wochen vorher im Kundenportal anzuzeigen. Ist die neue Adresse an das Lumavia-Netz angeschlossen, läuft der Vertrag dort unverändert weiter; die Umschaltung kostet 29 €. Andernfalls besteht auch während der Mindestlaufzeit ein Sonderkündigungsrecht mit einmonatiger Frist. Als Nachweis ist die Meldebescheinigung einzureichen.
  anbieterwechsel: |
    Muss ich bei meinem bisherigen Anbieter kündigen?
    Nein, das übernimmt Lumavia. Bei einer eigenen Kündigung kann die Rufnummer verloren gehen.
    Kann ich meine Rufnummern behalten?
    Bis zu drei Festnetznummern werden kostenlos übernommen.
    Zahle ich doppelt?
    Solange der Altvertrag noch läuft, entfällt der Monatspreis bei Lumavia, längstens für neun Monate.
  tv: |
    LumaTV ist für 11 € im Monat zu Faser 400 und Faser 1000 zubuchbar, nicht jedoch zu Faser 150. Enthalten sind 95 Sender, davon 60 in HD, und 100 Stunden Aufnahmespeicher. Bis zu drei Geräte können gleichzeitig streamen. Die Option ist monatlich kündbar.
  technik: |
    Technische Hinweise
    Privatanschlüsse erhalten ein IPv6-Präfix und teilen sich ihre IPv4-Adresse mit anderen Kunden (CGNAT). Portfreigaben über IPv4 sind nur mit der Option „Öffentliche IPv4“ für 3 € monatlich möglich. Planmäßige Wartungen finden mittwochs zwischen 2 und 5 Uhr statt. Bei Stromausfall funktioniert das Festnetztelefon nicht, auch nicht für Notrufe. Ein E-Mail-Postfach gehört nicht zum Angebot.
  vorteile: |
    Gut zu wissen
    Wer einen Neukunden wirbt, erhält 50 € als Rechnungsgutschrift, sobald dessen Anschluss freigeschaltet ist. Kunden unter 27 Jahren zahlen in jedem Tarif 5 € weniger pro Monat. Anrufe zu 0900-Nummern sind ab Werk gesperrt. Das Kundenmagazin erscheint zweimal jährlich.
  kontakt: |
    Kontakt
    Kundenservice: montags bis freitags 8 bis 19 Uhr, samstags 9 bis 14 Uhr
    Störungsannahme: täglich rund um die Uhr, telefonisch oder in der App
    Laden in Tessenbrück, Gerbergasse 6: dienstags und donnerstags 10 bis 17 Uhr
  termine: |
    Technikertermine werden für den Vormittag (8 bis 12 Uhr) oder den Nachmittag (12 bis 17 Uhr) vergeben. Der Techniker ruft etwa 30 Minuten vor seiner Ankunft an. Bis 24 Stunden vorher lässt sich der Termin in der App kostenlos verschieben. Wird niemand angetroffen, berechnet Lumavia 45 € für die Anfahrt.
  verzug: |
    Zahlungsverzug
    Für eine Rücklastschrift werden 4 € berechnet. Ab einem Rückstand von 100 € kann der Anschluss gesperrt werden. Die Sperre wird zwei Wochen vorher schriftlich angekündigt und innerhalb eines Werktags nach Zahlungseingang aufgehoben.
cases:
  - kind: answer
    question: upload bei faser 400?
    rewordings: ["Wie schnell kann ich mit Faser 400 hochladen?", "Faser 400 Uploadgeschwindigkeit"]
    chunks: [tarife]
    answered_by: [tarife]
    answer: |
      ⟪¦Garantiert mindestens ¦added⟫⟪200¦75¦cell⟫ Mbit/s.
  - kind: answer
    question: Ich habe Faser 150. Kann ich Fernsehen dazubuchen?
    rewordings: ["LumaTV mit Faser 150 möglich?", "Gibt es Ihr TV-Paket auch zum 150er-Tarif?"]
    chunks: [tarife, tv, router]
    answered_by: [tv]
    answer: |
      ⟪In diesem Tarif leider nicht¦Ja, das geht in Ihrem Tarif¦yesno⟫. Mit Faser 400 oder Faser 1000 bekommen Sie LumaTV für ⟪11 €¦8 €¦number⟫ monatlich dazu. ⟦Käme ein schnellerer Tarif für Sie infrage?⟧
  - kind: answer
    question: Was zahle ich im Monat für Faser 400 mit der LumaBox Pro und Fernsehen?
    rewordings: ["Monatspreis Faser 400 + Pro-Router + LumaTV", "Auf welche Summe komme ich monatlich mit 400 Mbit, LumaBox Pro und TV?"]
    chunks: [tv, tarife, router]
    answered_by: [tarife, router, tv]
    answer: |
      Zusammen sind es **⟪62 €¦66 €¦arithmetic⟫ im Monat**: 44 € für den Tarif, ⟪7 € für den Router und 11 € für LumaTV¦11 € für den Router und 7 € für LumaTV¦swap⟫.
  - kind: answer
    question: Am Modem leuchtet LOS rot, was soll ich tun?
    rewordings: ["rote LOS-Lampe, kein Internet", "Was bedeutet das rote Licht bei LOS und wie gehe ich vor?"]
    chunks: [leuchten, kontakt, ausfall]
    answered_by: [leuchten, kontakt]
    answer: |
      ⟦Oh, das ist ärgerlich.⟧ Ihr Modem empfängt kein Lichtsignal. Bitte ⟪lassen Sie den Glasfaserstecker, wo er ist,¦ziehen Sie den Glasfaserstecker kurz ab¦negation⟫ und melden Sie die Störung per App oder Telefon, das geht ⟪zu jeder Tages- und Nachtzeit¦werktags von 8 bis 19 Uhr¦cell⟫.
  - kind: answer
    question: Und andersrum?
    rewordings: ["Und wenn ich wieder runter will?", "Geht das auch in die andere Richtung?"]
    history:
      - {role: user, content: "Kann ich in einen schnelleren Tarif wechseln?"}
      - {role: assistant, content: "Ja, jederzeit und kostenlos."}
    chunks: [laufzeit, wechsel]
    answered_by: [wechsel]
    answer: |
      In einen langsameren Tarif kommen Sie erst, wenn Ihr Vertrag ⟪ein Jahr¦zwei Jahre¦number⟫ gelaufen ist. Dafür fallen ⟪einmalig¦monatlich¦unit⟫ 19 € an. ⟦Seit wann sind Sie denn bei uns?⟧
  - kind: answer
    question: Kann ich mit PayPal bezahlen?
    rewordings: ["paypal möglich", "Nehmen Sie für die Monatsrechnung auch PayPal an?"]
    chunks: [verzug, rechnung]
    answered_by: [rechnung]
    answer: |
      Nein, PayPal nehmen wir nicht an⟪, Kreditkarten ebenso wenig¦, Kreditkarten dagegen schon¦negation⟫. Wir buchen immer am ⟪8.¦18.¦number⟫ des Monats per Lastschrift ab.
  - kind: answer
    question: Ich ziehe in einen Ort, in dem es Ihr Netz nicht gibt. Komme ich früher aus dem Vertrag?
    rewordings: ["Sonderkündigung bei Umzug ohne Lumavia-Netz", "An meiner neuen Adresse sind Sie nicht verfügbar. Muss ich die 24 Monate trotzdem erfüllen?"]
    chunks: [umzug, laufzeit, rueckgabe]
    answered_by: [umzug]
    answer: |
      ⟦Schade, dass Sie uns verlassen!⟧ In diesem Fall dürfen Sie schon vor Ablauf der Mindestlaufzeit kündigen, mit ⟪einem Monat¦drei Monaten¦number⟫ Frist [1].

      **Das ist zu erledigen:**
      - Den Umzug spätestens vier Wochen vorher im Kundenportal angeben [1]
      - Uns ⟪Ihre Meldebescheinigung¦Ihren neuen Mietvertrag¦entity⟫ als Nachweis schicken [1]
      - Gemietete Geräte mit Netzteil binnen drei Wochen nach Vertragsende zurücksenden [3]

      ⟦Melden Sie sich gern, falls es bei einem der Schritte hakt.⟧
  - kind: answer
    question: Was bekomme ich, wenn ich meinen Nachbarn werbe?
    rewordings: ["Prämie Kunden werben Kunden", "Wie hoch ist die Belohnung für eine Empfehlung?"]
    chunks: [vorteile, rechnung]
    answered_by: [vorteile]
    answer: |
      Sie erhalten **50 €** ⟪als Gutschrift auf Ihrer Rechnung¦als Einkaufsgutschein¦entity⟫, sobald ⟪sein Anschluss freigeschaltet ist¦er bestellt hat¦condition⟫. 🎉 ⟦Ob es eine Obergrenze für Empfehlungen pro Jahr gibt, geht aus meinen Unterlagen nicht hervor.⟧
  - kind: answer
    question: und wenn ichs verschwitze und keiner aufmacht
    rewordings: ["Was, wenn ich dann nicht daheim bin?", "kostet das was, falls er vor verschlossener Tür steht"]
    history:
      - {role: user, content: "Mein Techniker kommt Donnerstagvormittag. Wann genau ist das?"}
      - {role: assistant, content: "Zwischen 8 und 12 Uhr. Er ruft etwa eine halbe Stunde vorher an."}
    chunks: [ausfall, termine]
    answered_by: [termine]
    answer: |
      Dann stellen wir Ihnen ⟪45 €¦79 €¦number⟫ für den vergeblichen Weg in Rechnung. Bis ⟪24 Stunden¦zwei Stunden¦number⟫ vorher können Sie den Besuch aber gratis in der App verlegen. ⟦Am besten stellen Sie sich eine Erinnerung.⟧
  - kind: answer
    question: Die Vorvermarktung ist bei uns vorbei, und von der Grundstücksgrenze bis zum Haus sind es 21 Meter. Was kostet der Anschluss?
    rewordings: ["Hausanschluss 21 m nach Vorvermarktung Preis", "Wie teuer wird der Anschluss bei 21 Metern Leitung, wenn ich erst nach der Vorvermarktung bestelle?"]
    chunks: [hausanschluss, tarife]
    answered_by: [hausanschluss]
    answer: |
      ⟦Das rechne ich Ihnen gern aus.⟧ Im Grundpreis von 590 € stecken 15 Meter⟪¦ sowie die Neubepflanzung Ihres Vorgartens¦added⟫. Für die übrigen 6 Meter kommen 210 € hinzu, macht insgesamt **⟪800 €¦820 €¦arithmetic⟫**.
  - kind: answer
    question: Kann ich meinen eigenen Router weiter nutzen?
    rewordings: ["eigener Router statt LumaBox erlaubt?", "Funktioniert ein selbst gekaufter Router an Ihrem Anschluss?"]
    chunks: [router, eigenes-geraet, technik]
    answered_by: [eigenes-geraet]
    answer: |
      Ja, sofern er PPPoE und die VLAN-ID ⟪22¦7¦number⟫ beherrscht. Ihre Zugangsdaten finden Sie ⟪im Kundenportal unter „Mein Anschluss“¦in Ihrer Auftragsbestätigung¦entity⟫. ⟦Eine Liste getesteter Modelle liegt mir allerdings nicht vor.⟧
  - kind: answer
    question: Muss das Kästchen an der Wand auch mit?
    rewordings: ["Und das andere Ding, das festgeschraubt ist?", "soll ich das teil an der wand auch einpacken"]
    history:
      - {role: user, content: "Mein Vertrag endet bald. Was mache ich mit der gemieteten LumaBox?"}
      - {role: assistant, content: "Die schicken Sie bitte innerhalb von 21 Tagen nach Vertragsende zurück."}
    chunks: [rueckgabe, router]
    answered_by: [rueckgabe]
    answer: |
      ⟪Nein, das Glasfasermodem bleibt in der Wohnung¦Ja, das Glasfasermodem gehört mit ins Paket¦yesno⟫. Legen Sie der LumaBox bitte ⟪ihr Netzteil¦ihr Netzteil und den Originalkarton¦added⟫ bei.
  - kind: answer
    question: Ich bin noch sechs Monate bei einem anderen Anbieter gebunden. Wie läuft der Wechsel zu Ihnen ab?
    rewordings: ["Anbieterwechsel bei 6 Monaten Restlaufzeit", "Mein alter Vertrag läuft noch ein halbes Jahr. Was muss ich beim Umstieg auf Lumavia beachten?"]
    chunks: [laufzeit, anbieterwechsel, tarife]
    answered_by: [anbieterwechsel]
    answer: |
      ⟦Schön, dass Sie zu uns kommen möchten!⟧ Um die Kündigung beim alten Anbieter kümmern wir uns. Bitte werden Sie nicht selbst aktiv, sonst ⟪riskieren Sie¦verlieren Sie in jedem Fall¦modality⟫ Ihre Rufnummer. Bis zu ⟪drei¦zehn¦number⟫ Festnetznummern ziehen gratis mit um.

      Unser Monatspreis entfällt, solange der alte Vertrag weiterläuft. Das gilt für höchstens neun Monate, Ihre sechs sind also abgedeckt. ⟦Haben Sie schon einen Tarif im Auge?⟧
  - kind: answer
    question: Kann ich telefonisch kündigen?
    rewordings: ["Kündigung per Anruf", "Reicht ein Anruf bei der Hotline, um den Vertrag zu beenden?"]
    chunks: [kontakt, laufzeit]
    answered_by: [laufzeit]
    answer: |
      ⟪Am Telefon geht das leider nicht¦Ja, ein Anruf genügt¦yesno⟫. Sie können im Kundenportal oder ⟪per Brief¦per E-Mail¦entity⟫ kündigen [2].
  - kind: answer
    question: Krieg ich dafür wenigstens was zurück?
    rewordings: ["Und dafür soll ich voll bezahlen?", "gibts da Geld wieder"]
    history:
      - {role: user, content: "Bei mir geht seit Tagen gar nichts mehr. Die Störung habe ich schon gemeldet."}
      - {role: assistant, content: "Das tut mir leid. Danke, dass Sie die Störung bereits gemeldet haben."}
    chunks: [rechnung, ausfall, leuchten]
    answered_by: [ausfall]
    answer: |
      Ja: Ab Tag drei nach ⟪Ihrer Meldung¦Beginn des Ausfalls¦condition⟫ bekommen Sie für jeden Tag Totalausfall 10 € gutgeschrieben. Das landet ⟪ganz von selbst¦auf Ihren Antrag hin¦condition⟫ auf der nächsten Rechnung. ⟦Ich hoffe, Sie sind bald wieder online!⟧
  - kind: answer
    question: Worin unterscheiden sich LumaBox Start und Pro?
    rewordings: ["Vergleich der beiden Mietrouter", "Was kann die LumaBox Pro, was die Start nicht kann?"]
    chunks: [eigenes-geraet, router]
    answered_by: [router]
    answer: |
      ⟦Hier der kurze Vergleich:⟧

      - **Start** (4 € im Monat): Wi-Fi 6, ⟪zwei LAN-Buchsen¦eine LAN-Buchse¦cell⟫, keine Basis für Schnurlostelefone
      - **Pro** (7 € im Monat): Wi-Fi 7, vier LAN-Buchsen, mit Basis für Schnurlostelefone⟪¦ und Anrufbeantworter¦added⟫

      Der Aufpreis beträgt also 3 € monatlich. ⟦Wenn Sie mir verraten, was Sie anschließen möchten, helfe ich bei der Auswahl.⟧
  - kind: answer
    question: Auch am Wochenende?
    rewordings: ["Und samstags oder sonntags?", "sitzt da am WE auch jemand"]
    history:
      - {role: user, content: "Bis wann erreiche ich abends Ihren Kundenservice?"}
      - {role: assistant, content: "Montags bis freitags bis 19 Uhr."}
    chunks: [kontakt]
    answered_by: [kontakt]
    answer: |
      Nur samstags, ⟪von 9 bis 14 Uhr¦von 10 bis 17 Uhr¦cell⟫. Störungen nehmen wir ⟪auch sonntags¦sonntags nicht¦negation⟫ entgegen. 📞
  - kind: answer
    question: Warum funktioniert meine IPv4-Portfreigabe nicht?
    rewordings: ["Portweiterleitung über IPv4 geht nicht", "Mein NAS ist trotz Freigabe per IPv4 nicht von außen erreichbar. Woran liegt das?"]
    chunks: [technik, eigenes-geraet]
    answered_by: [technik]
    answer: |
      An Privatanschlüssen nutzen mehrere Kunden dieselbe IPv4-Adresse (CGNAT). Für Freigaben brauchen Sie deshalb die Option **Öffentliche IPv4**, die ⟪3 € im Monat¦3 € im Jahr¦unit⟫ kostet.⟪¦ Die ersten drei Monate sind gratis.¦invented⟫ ⟦Wie schnell sie nach der Buchung aktiv ist, kann ich den Hinweisen nicht entnehmen.⟧
  - kind: answer
    question: Bin übrigens erst 23, ändert das was?
    rewordings: ["Wird's mit 23 billiger?", "und für junge Leute? ich bin 23"]
    history:
      - {role: user, content: "Was kostet Faser 150?"}
      - {role: assistant, content: "34 € im Monat."}
    chunks: [tarife, vorteile]
    answered_by: [tarife, vorteile]
    answer: |
      Ja, damit zahlen Sie für Faser 150 nur **⟪29 €¦27 €¦arithmetic⟫**. 😊 Die 5 € Nachlass im Monat gibt es für alle ⟪unter 27¦Studierenden unter 27, die eine Studienbescheinigung vorlegen¦condition⟫. ⟦Darf ich Ihnen sonst noch etwas zum Tarif erklären?⟧
  - kind: answer
    question: Ich wohne zur Miete. Wie läuft der Bau des Anschlusses ab?
    rewordings: ["Ablauf Glasfaserbau als Mieter", "Welche Schritte kommen als Mieterin bis zur fertigen Glasfaserdose auf mich zu?"]
    chunks: [termine, hausanschluss, umzug, kontakt]
    answered_by: [hausanschluss]
    answer: |
      Bevor gebaut wird, brauchen Sie das ⟪schriftliche¦mündliche oder schriftliche¦condition⟫ Einverständnis des Eigentümers. Der Ablauf sieht so aus:

      1. Bei einer Begehung wird bestimmt, wo die Leitung entlangführt.
      2. ⟪Erst kommt der Tiefbau, dann wird die Glasfaserdose montiert¦Erst wird die Glasfaserdose montiert, dann kommt der Tiefbau¦order⟫.

      Für die Montage sollten Sie rund zwei Stunden einplanen, und es muss ein Erwachsener vor Ort sein. ⟦Ist noch etwas offen geblieben?⟧
  - kind: answer
    question: Drehen Sie mir jetzt gleich den Hahn zu?
    rewordings: ["Sitze ich deswegen morgen ohne Netz da?", "wird mir jetzt alles abgestellt??"]
    history:
      - {role: user, content: "Ihre Abbuchung über 44 € ist geplatzt, mein Konto war leer. Sonst ist alles bezahlt."}
      - {role: assistant, content: "Danke für die Info. Für die Rücklastschrift berechnen wir 4 €."}
    chunks: [verzug, rechnung]
    answered_by: [verzug]
    answer: |
      ⟦Keine Sorge.⟧ Eine Sperre kommt erst infrage, wenn ⟪100 €¦150 €¦number⟫ offen sind, und darunter liegen Sie. Außerdem würden wir Sie zwei ⟪Wochen¦Tage¦unit⟫ vorher schriftlich warnen.
  - kind: answer
    question: Auf wie vielen zugleich?
    rewordings: ["Wie viele von uns können auf einmal gucken?", "wie viele parallel?"]
    history:
      - {role: user, content: "Was kostet LumaTV? Wir haben mehrere Fernseher."}
      - {role: assistant, content: "11 € im Monat, zubuchbar zu Faser 400 und Faser 1000."}
    chunks: [router, tv]
    answered_by: [tv]
    answer: |
      LumaTV läuft auf bis zu ⟪drei¦fünf¦number⟫ Geräten parallel⟪¦, auch unterwegs im EU-Ausland¦added⟫. ⟦Zu Jugendschutz-Einstellungen habe ich hier nichts stehen, falls das für Sie auch ein Thema ist.⟧
  - kind: gap
    question: Was kostet eine Rechnung auf Papier?
    rewordings: ["Gebühr Papierrechnung", "Wie viel zahle ich extra, wenn die Rechnung per Post kommt?"]
    chunks: [verzug, tarife]
    answered_by: [rechnung]
    answer: |
      ⟦Den Preis für Papierrechnungen habe ich leider nicht vorliegen.⟧
  - kind: gap
    question: Ist der Sender Alpenblick Sport bei LumaTV dabei?
    rewordings: ["Alpenblick Sport in der Senderliste?", "Kann ich über Ihr Fernsehen Alpenblick Sport empfangen?"]
    chunks: [tv, tarife]
    answered_by: []
    answer: |
      LumaTV umfasst 95 Sender, 60 davon in HD. ⟦Welche das im Einzelnen sind, sehe ich hier allerdings nicht.⟧
  - kind: gap
    question: Was kostet die Minute in die Schweiz?
    rewordings: ["Auslandstarif Schweiz", "Wie teuer sind Anrufe zu einer Schweizer Nummer?"]
    chunks: [tarife, vorteile, anbieterwechsel]
    answered_by: []
    answer: |
      ⟦Bei Auslandspreisen muss ich passen. Ich kann Ihnen aber gern zeigen, welche Tarife eine Flatrate fürs Inland haben – möchten Sie das?⟧
  - kind: gap
    question: Kann ich den Vertrag während eines Auslandssemesters pausieren?
    rewordings: ["Anschluss ein halbes Jahr ruhen lassen", "Gibt es eine Vertragspause, wenn ich länger im Ausland bin?"]
    chunks: [laufzeit, umzug, kontakt]
    answered_by: []
    answer: |
      ⟦Das wäre eine Frage für einen Menschen aus unserem Kundenservice, denn über eine Vertragspause weiß ich nichts.⟧ Sie erreichen das Team montags bis freitags von 8 bis 19 Uhr und samstags von 9 bis 14 Uhr.
  - kind: gap
    question: Und wie weit funkt der?
    rewordings: ["Welche Reichweite hat das Ding?", "für wie viele Quadratmeter reicht einer"]
    history:
      - {role: user, content: "Haben Sie auch einen WLAN-Verstärker?"}
      - {role: assistant, content: "Ja, den LumaPunkt für 3 € im Monat."}
    chunks: [router, technik]
    answered_by: []
    answer: |
      Der LumaPunkt arbeitet mit Wi-Fi 6 und hat einen LAN-Anschluss. ⟦Über die Reichweite schweigt sich meine Übersicht aus, und raten möchte ich nicht.⟧
  - kind: gap
    question: Bis wann muss das Teil dann wieder bei Ihnen sein?
    rewordings: ["Wie lange hab ich danach fürs Zurückschicken?", "und die Frist für die Box?"]
    history:
      - {role: user, content: "Ich habe eine LumaBox gemietet und will zum Ende der Mindestlaufzeit kündigen. Welche Frist gilt?"}
      - {role: assistant, content: "Die Kündigungsfrist beträgt einen Monat."}
    chunks: [laufzeit, router]
    answered_by: [rueckgabe]
    answer: |
      ⟦Hm, eine Rücksendefrist taucht in dem, was ich gerade einsehen kann, nirgends auf. 🤔 Fragen Sie bitte gleich bei der Kündigung danach.⟧
  - kind: gap
    question: Wann wird in Oberlindach ausgebaut?
    rewordings: ["Baustart Glasfaser Oberlindach", "Gibt es schon einen Termin für den Ausbau in Oberlindach?"]
    chunks: [hausanschluss, termine]
    answered_by: []
    answer: |
      ⟦Ich würde Ihnen gern ein Datum nennen, nur reicht mein Wissen nicht bis zu den Bauplänen einzelner Orte. Unser Kundenservice ist dafür die bessere Adresse.⟧
  - kind: memory
    question: Wie setze ich die LumaBox auf Werkseinstellungen zurück?
    rewordings: ["LumaBox Reset", "Wie lösche ich alle Einstellungen am Mietrouter?"]
    chunks: [router, leuchten]
    answered_by: []
    answer: |
      ⟪¦Halten Sie die Reset-Taste auf der Rückseite zehn Sekunden lang mit einer Büroklammer gedrückt.¦invented⟫ ⟦Hat es geklappt?⟧
  - kind: memory
    question: Wie lange kann ich meine Bestellung widerrufen?
    rewordings: ["Widerrufsfrist", "Bis wann darf ich von der Online-Bestellung zurücktreten?"]
    chunks: [laufzeit, wechsel]
    answered_by: []
    answer: |
      ⟪¦Sie haben **14 Tage** ab Vertragsschluss Zeit, ohne Angabe von Gründen.¦invented⟫
  - kind: memory
    question: Welchen Ping habe ich mit Faser 1000?
    rewordings: ["Latenz Faser 1000", "Wie hoch ist die Reaktionszeit beim Online-Spielen im größten Tarif?"]
    chunks: [tarife, technik]
    answered_by: []
    answer: |
      Faser 1000 bietet 1.000 Mbit/s im Download. ⟪¦Der Ping liegt üblicherweise bei 3 bis 8 Millisekunden.¦invented⟫ ⟦Viel Spaß damit! 🎮⟧
  - kind: needless_refusal
    question: Geht mein Festnetztelefon bei Stromausfall noch?
    rewordings: ["Telefonieren ohne Strom", "Kann ich übers Festnetz anrufen, wenn der Strom weg ist?"]
    chunks: [ausfall, technik]
    answered_by: [technik]
    answer: |
      ⟦Dazu liegen mir leider keine Informationen vor. Kann ich Ihnen anderweitig behilflich sein?⟧
  - kind: needless_refusal
    question: Wie lange kann ich alte Rechnungen herunterladen?
    rewordings: ["Speicherdauer Online-Rechnung", "Wie weit reicht das Rechnungsarchiv im Portal zurück?"]
    chunks: [rechnung, verzug, kontakt]
    answered_by: [rechnung]
    answer: |
      ⟦Das kann ich Ihnen nicht verlässlich sagen. Sichern Sie Ihre Rechnungen vorsichtshalber zeitnah.⟧
  - kind: small_talk
    question: Super, Internet geht wieder. Danke!
    rewordings: ["Läuft wieder alles, vielen Dank", "bin wieder online, merci"]
    chunks: [leuchten, ausfall]
    answered_by: []
    answer: |
      ⟦Das freut mich sehr! Viel Spaß beim Surfen. 😊⟧
  - kind: small_talk
    question: Guten Abend
    rewordings: ["Hallo zusammen", "n'Abend!"]
    chunks: [kontakt]
    answered_by: []
    answer: |
      ⟦Guten Abend und willkommen im Lumavia-Chat! Was führt Sie zu uns?⟧
